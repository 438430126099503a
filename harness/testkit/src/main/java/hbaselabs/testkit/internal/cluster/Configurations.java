package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.config.ClusterProperties;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.metering.AuditedRpcServer;
import hbaselabs.testkit.internal.metering.InternalRpcClient;
import hbaselabs.testkit.internal.process.ScratchDirectory;
import hbaselabs.testkit.internal.storage.MeteredRegion;
import hbaselabs.testkit.internal.support.PropertyFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.ipc.NettyRpcClient;
import org.apache.hadoop.hbase.ipc.RpcClientFactory;
import org.apache.hadoop.hbase.ipc.RpcServerFactory;
import org.apache.hadoop.hbase.security.UserProvider;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** Creates the configurations of servers and clients. */
public final class Configurations {
  private static final int MASTER_TIMEOUT_MILLIS = 120_000;

  /** Unless these grow with the timeouts, polling takes most of a very slow machine. */
  private static final List<String> POLL_INTERVAL_KEYS =
      List.of(
          HConstants.HBASE_CLIENT_PAUSE,
          "hbase.regionserver.msginterval",
          "mapreduce.client.completion.pollinterval",
          "mapreduce.client.progressmonitor.pollinterval");

  private Configurations() {}

  /** For the servers in this JVM, and their clients. */
  public static Configuration createForMiniCluster() throws IOException {
    Configuration configuration = HBaseConfiguration.create();
    applyTestkitDefaults(configuration, _ -> true);
    for (String phase : List.of("start", "init")) {
      configuration.setInt(
          "hbase.master.%s.timeout.localHBaseCluster".formatted(phase),
          MASTER_TIMEOUT_MILLIS * TestkitOptions.get().timeoutFactor());
    }
    for (String key : POLL_INTERVAL_KEYS) {
      configuration.setInt(
          key, configuration.getInt(key, 0) * TestkitOptions.get().timeoutFactor());
    }
    ClusterProperties.readCurrent().values().forEach(configuration::set);
    return configuration;
  }

  /** Sets those entries of {@code cluster.properties} whose keys {@code keyFilter} accepts. */
  static void applyTestkitDefaults(Configuration configuration, Predicate<String> keyFilter)
      throws IOException {
    PropertyFiles.load("cluster.properties").entrySet().stream()
        .filter(property -> keyFilter.test(property.getKey()))
        .forEach(property -> configuration.set(property.getKey(), property.getValue()));
    Path scratch = ScratchDirectory.get();
    configuration.set("hbase.tmp.dir", scratch.resolve("hbase").toString());
    configuration.set(
        "mapreduce.jobtracker.staging.root.dir", scratch.resolve("staging").toString());
  }

  /** Returns a copy for an HBase server in this JVM. */
  public static Configuration createForServer(Configuration configuration) {
    Configuration copy = createForTestkitClient(configuration);
    copy.set(RpcServerFactory.CUSTOM_RPC_SERVER_IMPL_CONF_KEY, AuditedRpcServer.class.getName());
    copy.set(HConstants.REGION_IMPL, MeteredRegion.class.getName());
    copy.set(HConstants.REPLICATION_SOURCE_SERVICE_CLASSNAME, RetryingReplication.class.getName());
    copy.set(HConstants.REPLICATION_SINK_SERVICE_CLASSNAME, RetryingReplication.class.getName());
    copy.set("fs.hdfs.impl", ServerFileSystem.class.getName());
    copy.setBoolean("fs.hdfs.impl.disable.cache", true);
    return copy;
  }

  /** Returns a copy for a client whose RPCs are neither metered nor restricted. */
  public static Configuration createForTestkitClient(Configuration configuration) {
    Configuration copy = withoutMetering(configuration);
    InternalRpcClient.installIn(copy);
    return copy;
  }

  /** Returns a copy that has the stock classes in place of those in {@code client-defaults.xml}. */
  public static Configuration withoutMetering(Configuration configuration) {
    var copy = new Configuration(configuration);
    copy.set(RpcClientFactory.CUSTOM_RPC_CLIENT_IMPL_CONF_KEY, NettyRpcClient.class.getName());
    copy.set("hbase.client.userprovider.class", UserProvider.class.getName());
    copy.set("fs.hdfs.impl", DistributedFileSystem.class.getName());
    copy.set("fs.AbstractFileSystem.hdfs.impl", org.apache.hadoop.fs.Hdfs.class.getName());
    return copy;
  }
}
