package hbaselabs.testkit.servers;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.cluster.Configurations;
import hbaselabs.testkit.internal.cluster.SharedCluster;
import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import hbaselabs.testkit.internal.process.DaemonThreads;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.TimerTask;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.ClusterMetrics;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.ServerMetrics;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.regionserver.HRegionServer;
import org.apache.hadoop.hbase.util.FutureUtils;

/**
 * A second region server, which a test may kill. It holds only the regions that are moved to it, so
 * create tables before starting it. Closing it leaves the cluster as it was.
 */
public final class ExtraServer implements AutoCloseable {
  private final Admin admin;
  private final boolean balancerWasEnabled;
  private final HRegionServer server;

  /** Replaces HBase's abort timeout task, which halts the JVM some time after a server aborts. */
  static final class NoOpAbortTask extends TimerTask {
    @Override
    public void run() {}
  }

  private ExtraServer(Admin admin, boolean balancerWasEnabled, HRegionServer server) {
    this.admin = admin;
    this.balancerWasEnabled = balancerWasEnabled;
    this.server = server;
  }

  /** Returns when the master can give regions to the new server. */
  public static ExtraServer start(Sandbox hbase) throws IOException {
    Admin admin = hbase.admin();
    HRegionServer server = createServer();
    // The balancer would move other tests' regions here.
    var extra = new ExtraServer(admin, admin.balancerSwitch(false, true), server);
    try {
      server.start();
      Await.cluster(
          "the extra region server is online", () -> server.isOnline() && extra.hasReported());
      return extra;
    } catch (IOException | InfrastructureException e) {
      server.stop("It did not come online");
      admin.balancerSwitch(extra.balancerWasEnabled, true);
      throw e;
    }
  }

  /** Until a server's first report, the master lists it but sends its regions elsewhere. */
  private boolean hasReported() throws IOException {
    ServerMetrics metrics =
        admin
            .getClusterMetrics(EnumSet.of(ClusterMetrics.Option.LIVE_SERVERS))
            .getLiveServerMetrics()
            .get(name());
    return metrics != null && metrics.getLastReportTimestamp() > 0;
  }

  private static HRegionServer createServer() throws IOException {
    return FutureUtils.get(
        DaemonThreads.submit("extra-server", () -> new HRegionServer(createConfiguration())));
  }

  private static Configuration createConfiguration() {
    // A server's RPCs are not part of the test's cost.
    Configuration configuration =
        Configurations.createForServer(SharedCluster.get().createClientConfiguration());
    configuration.set("hbase.regionserver.abort.timeout.task", NoOpAbortTask.class.getName());
    configuration.setFloat(HConstants.HFILE_BLOCK_CACHE_SIZE_KEY, 0);
    return configuration;
  }

  public ServerName name() {
    return server.getServerName();
  }

  /** Moves a region here, and returns when it is open. */
  public void take(RegionInfo region) throws IOException {
    admin.move(region.getEncodedNameAsBytes(), name());
    Await.cluster("the region has moved", () -> regions().contains(region));
  }

  /** The regions that are open here. */
  public List<RegionInfo> regions() {
    return server.getRegions().stream().map(region -> region.getRegionInfo()).toList();
  }

  /** Aborts the server: no memstore is flushed. Returns when it is dead, and recovery can begin. */
  public void kill() throws IOException {
    server.abort("The test kills this server");
    awaitTermination();
  }

  /**
   * Returns when the server has stopped, its regions are open elsewhere, and the master no longer
   * lists it.
   */
  @Override
  public void close() throws IOException {
    try {
      server.stop("The test is over");
      awaitTermination();
      // The master does not clear a dead server until it has recovered its regions.
      Await.cluster(
          "the master has recovered the extra region server",
          () ->
              admin.listDeadServers().contains(name())
                  && admin.clearDeadServers(List.of(name())).isEmpty());
    } finally {
      admin.balancerSwitch(balancerWasEnabled, true);
    }
  }

  private void awaitTermination() throws IOException {
    Await.cluster("the extra region server has ended", () -> !server.isAlive());
  }
}
