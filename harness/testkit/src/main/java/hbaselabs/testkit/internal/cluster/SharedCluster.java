package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import hbaselabs.testkit.internal.process.DaemonThreads;
import hbaselabs.testkit.internal.process.SystemRequirements;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.metrics2.impl.JmxCacheBuster;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The cluster that all tests in this JVM share: a mini-cluster, unless the user names another. */
public final class SharedCluster {
  private static @Nullable Future<SharedCluster> startup;

  private final Configuration configuration;
  private final FileSystem fileSystem;
  private final Connection connection;
  private final SandboxCleaner cleaner;
  private final @Nullable MiniCluster miniCluster;
  private final UserGroupInformation loginUser = UserGroupInformation.getLoginUser();
  private @Nullable RunLease lease;

  /** Starts the cluster once. A failed start is not retried. */
  public static void startInBackground() {
    var _ = getOrBeginStartup();
  }

  /** Waits for the cluster, and starts it if necessary. */
  public static SharedCluster get() {
    try {
      return getOrBeginStartup().get();
    } catch (ExecutionException | InterruptedException e) {
      throw new ClusterStartException(e);
    }
  }

  public static synchronized boolean isStarted() {
    return startup != null && startup.state() == Future.State.SUCCESS;
  }

  /** Returns the state of the start-up; empty if none has begun. */
  public static synchronized Optional<Future.State> getStartupState() {
    return Optional.ofNullable(startup).map(Future::state);
  }

  private static synchronized Future<SharedCluster> getOrBeginStartup() {
    if (startup == null) {
      startup = DaemonThreads.submit("cluster-start", SharedCluster::start);
    }
    return startup;
  }

  private static SharedCluster start() throws Exception {
    try {
      JvmSetup.prepareForHadoop();
      Optional<Path> siteDirectory = TestkitOptions.get().externalClusterDirectory();
      if (siteDirectory.isEmpty()) {
        var miniCluster = new MiniCluster(Configurations.createForMiniCluster(), null);
        // HBase would restart Hadoop's metrics after each table, for JMX, which no test reads.
        JmxCacheBuster.clearJmxCache();
        JmxCacheBuster.stop();
        return new SharedCluster(miniCluster.getClientConfiguration(), miniCluster);
      }
      var cluster = new SharedCluster(ExternalCluster.connect(siteDirectory.get()), null);
      cluster.lease =
          ExternalCluster.beginRun(cluster.configuration, cluster.fileSystem, cluster.cleaner);
      return cluster;
    } catch (Exception | LinkageError e) {
      LoggerFactory.getLogger(SharedCluster.class).error("The cluster could not start", e);
      throw e;
    }
  }

  private SharedCluster(Configuration configuration, @Nullable MiniCluster miniCluster)
      throws IOException {
    this.miniCluster = miniCluster;
    this.configuration = configuration;
    Configuration uncached = Configurations.withoutMetering(configuration);
    // FileSystem.closeAll() closes every cached instance, also those from newInstance.
    uncached.setBoolean(
        "fs.%s.impl.disable.cache".formatted(FileSystem.getDefaultUri(uncached).getScheme()), true);
    fileSystem = FileSystem.get(uncached);
    connection =
        ConnectionFactory.createConnection(Configurations.createForTestkitClient(configuration));
    cleaner = new SandboxCleaner(connection, fileSystem);
  }

  /** Throws an {@link InfrastructureException} if the cluster could have made right code fail. */
  public void checkHealth() throws InterruptedException {
    try {
      if (miniCluster == null) {
        ExternalCluster.checkResponding(configuration);
        Objects.requireNonNull(lease).renew();
      } else {
        SystemRequirements.checkDiskNotFull();
        if (!miniCluster.isRunning()) {
          throw new IOException("HBase's master or region server has aborted.");
        }
      }
    } catch (IOException e) {
      throw new InfrastructureException("The cluster failed during the test", e);
    }
  }

  /** Returns the servers in this JVM, for a task that is marked {@code @ControlsServers}. */
  public MiniCluster getMiniCluster() {
    if (miniCluster == null) {
      throw new InfrastructureException(
          "The test needs the mini-cluster's servers, but lab.cluster names another cluster.");
    }
    return miniCluster;
  }

  /** Undoes a change of Hadoop's login user by the code under test. */
  public void restoreLoginUser() {
    UserGroupInformation.setLoginUser(loginUser);
  }

  /** Returns a new configuration for this cluster. Clients that use it are metered. */
  public Configuration createClientConfiguration() {
    return new Configuration(configuration);
  }

  /** Returns the testkit's own connection, which is not metered. */
  public Connection getConnection() {
    return connection;
  }

  public FileSystem getFileSystem() {
    return fileSystem;
  }

  public SandboxCleaner getCleaner() {
    return cleaner;
  }
}
