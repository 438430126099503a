package hbaselabs.testkit.internal.metering;

import hbaselabs.testkit.internal.config.GradingMode;
import hbaselabs.testkit.internal.trace.TracedCall;
import java.io.IOException;
import java.net.SocketAddress;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.client.MetricsConnection;
import org.apache.hadoop.hbase.ipc.HBaseRpcController;
import org.apache.hadoop.hbase.ipc.NettyRpcClient;
import org.apache.hadoop.hbase.security.User;
import org.apache.hbase.thirdparty.com.google.protobuf.BlockingRpcChannel;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;
import org.apache.hbase.thirdparty.com.google.protobuf.RpcChannel;
import org.apache.hbase.thirdparty.com.google.protobuf.RpcController;
import org.apache.hbase.thirdparty.com.google.protobuf.ServiceException;
import org.jspecify.annotations.Nullable;

/**
 * HBase's RPC client, with each call checked and counted by the running test's context. Every
 * connection has one, so this also covers connections that the code under test, or a MapReduce
 * task, opens itself.
 */
public final class MeteredRpcClient extends NettyRpcClient {
  private final @Nullable TestContext context = TestContext.findActive().orElse(null);

  /**
   * Called by HBase 2.6. The attributes are dropped, since HBase 2.5's constructor has no such
   * parameter.
   */
  public MeteredRpcClient(
      Configuration configuration,
      String clusterId,
      SocketAddress localAddress,
      MetricsConnection metrics,
      Map<String, byte[]> unusedAttributes) {
    this(configuration, clusterId, localAddress, metrics);
  }

  /** Called by HBase 2.5. */
  public MeteredRpcClient(
      Configuration configuration,
      String clusterId,
      SocketAddress localAddress,
      MetricsConnection metrics) {
    super(configuration, clusterId, localAddress, metrics);
    if (context != null) {
      context.getResourceTracker().onOpened("Connection", this);
    }
  }

  @Override
  public BlockingRpcChannel createBlockingRpcChannel(ServerName server, User user, int timeout) {
    BlockingRpcChannel channel = super.createBlockingRpcChannel(server, user, timeout);
    TestContext test = context;
    if (test == null) {
      return (method, controller, request, prototype) ->
          channel.callBlockingMethod(method, controller, reportToAudit(request), prototype);
    }
    RpcMeter meter = test.getMeter();
    return (method, controller, request, prototype) -> {
      try {
        RpcMeter.Rpc rpc = prepareRpc(test, server, method.getName(), request, controller);
        try {
          Message response =
              channel.callBlockingMethod(
                  method, controller, reportToAudit(rpc.request()), prototype);
          meter.recordResponse(rpc, response, controller);
          return response;
        } catch (ServiceException e) {
          meter.recordError(rpc, e);
          throw e;
        }
      } catch (IOException e) {
        throw new ServiceException(e);
      }
    };
  }

  @Override
  public RpcChannel createRpcChannel(ServerName server, User user, int timeout) {
    RpcChannel channel = super.createRpcChannel(server, user, timeout);
    TestContext test = context;
    if (test == null) {
      return (method, controller, request, prototype, done) ->
          channel.callMethod(method, controller, reportToAudit(request), prototype, done);
    }
    RpcMeter meter = test.getMeter();
    return (method, controller, request, prototype, done) -> {
      try {
        RpcMeter.Rpc rpc = prepareRpc(test, server, method.getName(), request, controller);
        channel.callMethod(
            method,
            controller,
            reportToAudit(rpc.request()),
            prototype,
            response -> {
              if (response != null) {
                meter.recordResponse(rpc, response, controller);
              } else if (controller.failed()) {
                meter.recordError(rpc, ((HBaseRpcController) controller).getFailed());
              }
              done.run(response);
            });
      } catch (IOException e) {
        ((HBaseRpcController) controller).setFailed(e);
        done.run(null);
      }
    };
  }

  /** Checks and traces a request that is about to be sent. */
  private static RpcMeter.Rpc prepareRpc(
      TestContext test,
      ServerName server,
      String rpcName,
      Message request,
      @Nullable RpcController controller)
      throws IOException {
    if (test.isRestricted()) {
      test.getAccessPolicy().getHBaseAllowlist().checkRequest(rpcName, request);
    }
    test.getBatchFanOut().recordRequest(server, request);
    RpcMeter.Rpc rpc = test.getMeter().recordRequest(rpcName, request, controller);
    try {
      test.getFaultInjector().checkCall(rpc.call());
    } catch (IOException e) {
      test.getMeter().recordError(rpc, e);
      throw e;
    }
    TracedCall call = rpc.call();
    if (call != null && RpcAudit.isEnabled()) {
      test.getStorageMeter().expectRequest(rpc.request(), call);
    }
    return rpc;
  }

  /** In grading, a client that was created outside the running test counts as a bypass. */
  private Message reportToAudit(Message request) {
    if (!GradingMode.isEnabled()
        || TestContext.findActive().map(active -> active.equals(context)).orElse(true)) {
      RpcAudit.recordSent(request);
    }
    return request;
  }

  @Override
  public void close() {
    if (context != null) {
      context.getResourceTracker().onClosed(this);
    }
    super.close();
  }
}
