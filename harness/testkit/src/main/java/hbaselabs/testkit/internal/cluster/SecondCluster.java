package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.process.DaemonThreads;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.LocalHBaseCluster;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.coprocessor.CoprocessorHost;
import org.apache.hadoop.hbase.quotas.QuotaUtil;
import org.apache.hadoop.hbase.util.FutureUtils;
import org.jspecify.annotations.Nullable;

/**
 * A second master and region server in this JVM, which stop when it exits. They use the
 * mini-cluster's HDFS and ZooKeeper, under another root directory and parent znode.
 */
public final class SecondCluster {
  private static final String SUFFIX = "-peer";

  private static @Nullable Future<SecondCluster> startup;

  private final Configuration configuration;
  private final Connection connection;
  private final SandboxCleaner cleaner;

  private SecondCluster(SharedCluster first) throws IOException {
    configuration = first.createClientConfiguration();
    for (String key :
        List.of(HConstants.HBASE_DIR, HConstants.ZOOKEEPER_ZNODE_PARENT, "hbase.tmp.dir")) {
      configuration.set(key, configuration.get(key) + SUFFIX);
    }
    Configuration server = Configurations.createForServer(configuration);
    // VisibilityController keeps its labels in a static field, which two clusters cannot share.
    server.unset(CoprocessorHost.MASTER_COPROCESSOR_CONF_KEY);
    server.unset(CoprocessorHost.REGIONSERVER_COPROCESSOR_CONF_KEY);
    server.unset(CoprocessorHost.REGION_COPROCESSOR_CONF_KEY);
    // The storage meter knows a table by its name, which the two clusters share.
    server.unset(HConstants.REGION_IMPL);
    server.setBoolean(QuotaUtil.QUOTA_CONF_KEY, false);
    server.setFloat(HConstants.HFILE_BLOCK_CACHE_SIZE_KEY, 0);
    new LocalHBaseCluster(server, 1).startup();
    connection =
        ConnectionFactory.createConnection(Configurations.createForTestkitClient(configuration));
    cleaner = new SandboxCleaner(connection, first.getFileSystem());
  }

  /** Waits for the cluster, and starts it if necessary. A failed start is not retried. */
  public static SecondCluster get() throws IOException {
    return FutureUtils.get(getOrBeginStartup());
  }

  private static synchronized Future<SecondCluster> getOrBeginStartup() {
    if (startup == null) {
      startup =
          DaemonThreads.submit(
              "second-cluster-start", () -> new SecondCluster(SharedCluster.get()));
    }
    return startup;
  }

  /** Returns a new configuration for this cluster. Clients that use it are metered. */
  public Configuration createClientConfiguration() {
    return new Configuration(configuration);
  }

  /** Returns the testkit's own connection, which is not metered. */
  public Connection getConnection() {
    return connection;
  }

  public SandboxCleaner getCleaner() {
    return cleaner;
  }
}
