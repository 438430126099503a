package hbaselabs.testkit.internal.metering;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.CellScanner;
import org.apache.hadoop.hbase.Server;
import org.apache.hadoop.hbase.ipc.NettyRpcServer;
import org.apache.hadoop.hbase.ipc.RpcCall;
import org.apache.hadoop.hbase.ipc.RpcScheduler;
import org.apache.hadoop.hbase.monitoring.MonitoredRPCHandler;
import org.apache.hadoop.hbase.util.Pair;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;

/**
 * HBase's RPC server, which reports each request to the {@link RpcAudit} and the {@link
 * StorageMeter}.
 */
public final class AuditedRpcServer extends NettyRpcServer {
  /** Called by HBase. */
  public AuditedRpcServer(
      Server server,
      String name,
      List<BlockingServiceAndInterface> services,
      InetSocketAddress address,
      Configuration configuration,
      RpcScheduler scheduler,
      boolean reservoirEnabled)
      throws IOException {
    super(server, name, services, address, configuration, scheduler, reservoirEnabled);
    RpcAudit.enable();
  }

  @Override
  public Pair<Message, CellScanner> call(RpcCall call, MonitoredRPCHandler status)
      throws IOException {
    RpcAudit.recordReceived(call.getParam());
    TestContext test = TestContext.findActive().orElse(null);
    return test == null
        ? super.call(call, status)
        : test.getStorageMeter().handleRequest(call.getParam(), () -> super.call(call, status));
  }
}
