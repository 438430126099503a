package hbaselabs.testkit.internal.metering;

import java.net.SocketAddress;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.client.MetricsConnection;
import org.apache.hadoop.hbase.ipc.NettyRpcClient;
import org.apache.hadoop.hbase.ipc.RpcClientFactory;
import org.apache.hadoop.hbase.security.User;
import org.apache.hbase.thirdparty.com.google.protobuf.BlockingRpcChannel;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;
import org.apache.hbase.thirdparty.com.google.protobuf.RpcChannel;

/**
 * The unmetered RPC client of the testkit and the servers, whose requests the {@link RpcAudit}
 * accepts. Naming this class in a Configuration is not enough: it must also have this JVM's token.
 */
public final class InternalRpcClient extends NettyRpcClient {
  private static final String TOKEN_KEY = "hbaselabs.internal.client.token";
  private static final String TOKEN = UUID.randomUUID().toString();

  private final boolean hasToken;

  /** Called by HBase 2.6. */
  public InternalRpcClient(
      Configuration configuration,
      String clusterId,
      SocketAddress localAddress,
      MetricsConnection metrics,
      Map<String, byte[]> unusedAttributes) {
    this(configuration, clusterId, localAddress, metrics);
  }

  /** Called by HBase 2.5. */
  public InternalRpcClient(
      Configuration configuration,
      String clusterId,
      SocketAddress localAddress,
      MetricsConnection metrics) {
    super(configuration, clusterId, localAddress, metrics);
    hasToken = TOKEN.equals(configuration.get(TOKEN_KEY));
  }

  public static void installIn(Configuration configuration) {
    configuration.set(
        RpcClientFactory.CUSTOM_RPC_CLIENT_IMPL_CONF_KEY, InternalRpcClient.class.getName());
    configuration.set(TOKEN_KEY, TOKEN);
  }

  @Override
  public BlockingRpcChannel createBlockingRpcChannel(ServerName server, User user, int timeout) {
    BlockingRpcChannel channel = super.createBlockingRpcChannel(server, user, timeout);
    return (method, controller, request, prototype) ->
        channel.callBlockingMethod(method, controller, recordRequest(request), prototype);
  }

  @Override
  public RpcChannel createRpcChannel(ServerName server, User user, int timeout) {
    RpcChannel channel = super.createRpcChannel(server, user, timeout);
    return (method, controller, request, prototype, done) ->
        channel.callMethod(method, controller, recordRequest(request), prototype, done);
  }

  private Message recordRequest(Message request) {
    if (hasToken) {
      RpcAudit.recordSent(request);
    }
    return request;
  }
}
