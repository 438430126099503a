package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.process.DaemonThreads;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.zookeeper.ZKConfig;
import org.apache.hadoop.net.NetUtils;
import org.apache.hadoop.security.UserGroupInformation;

/** Connects to the existing cluster that the user names with {@code -Dlab.cluster=DIR}. */
public final class ExternalCluster {

  private static final List<String> SITE_FILES =
      List.of(
          "core-site.xml", "hdfs-site.xml", "mapred-site.xml", "yarn-site.xml", "hbase-site.xml");
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
  private static final Duration RESPONSE_TIMEOUT = Duration.ofSeconds(45);

  private ExternalCluster() {}

  /**
   * Reads the configuration in {@code directory}, and returns it once HBase and HDFS have both
   * responded.
   */
  public static Configuration connect(Path directory) throws IOException, InterruptedException {
    Configuration configuration = readSiteFiles(directory);
    UserGroupInformation.setConfiguration(configuration);
    setContainerUser(configuration);
    String quorum = ZKConfig.getZKQuorumServersString(configuration);
    if (Stream.of(quorum.split(",")).noneMatch(ExternalCluster::isListening)) {
      throw new IOException(
          "nothing answers at %s, the ZooKeeper that %s names. Is the cluster up?"
              .formatted(quorum, directory));
    }
    checkResponding(configuration);
    return configuration;
  }

  /**
   * Acquires this JVM's lease, deletes the data of dead runs in the background, and deletes this
   * run's at exit.
   */
  static RunLease beginRun(
      Configuration configuration, FileSystem fileSystem, SandboxCleaner cleaner)
      throws IOException {
    var lease =
        new RunLease(
            fileSystem,
            SandboxCleaner.RUN_PREFIX,
            runPrefix -> {
              YarnApplications.killAll(configuration, fileSystem, runPrefix);
              if (runPrefix.equals(SandboxCleaner.RUN_PREFIX)) {
                cleaner.deleteAll();
              } else {
                cleaner.deleteByPrefix(runPrefix);
              }
            });
    var deadRunsDeleted =
        CompletableFuture.runAsync(
            lease::deleteDeadRuns, task -> DaemonThreads.start("delete-dead-runs", task));
    Runnable endRun =
        () -> {
          lease.release();
          deadRunsDeleted.join();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(endRun, "delete-sandboxes"));
    return lease;
  }

  /** Throws unless HBase's master and the file system both respond. */
  static void checkResponding(Configuration configuration)
      throws IOException, InterruptedException {
    Configuration unmetered = Configurations.withoutMetering(configuration);
    probe(
        "HBase's master",
        () -> {
          try (Connection connection = ConnectionFactory.createConnection(unmetered);
              Admin admin = connection.getAdmin()) {
            return admin.listNamespaces();
          }
        });
    probe(
        "the file system at " + FileSystem.getDefaultUri(configuration),
        () -> {
          try (FileSystem fileSystem = FileSystem.newInstance(unmetered)) {
            return fileSystem.getStatus();
          }
        });
  }

  private static Configuration readSiteFiles(Path directory) throws IOException {
    var site = new Configuration(false);
    for (String name : SITE_FILES) {
      if (Files.exists(directory.resolve(name))) {
        site.addResource(directory.resolve(name).toUri().toURL());
      }
    }
    // The default quorum is localhost, which may be a cluster that the user did not name.
    if (site.get(HConstants.ZOOKEEPER_QUORUM) == null) {
      throw new IOException(
          "%s needs an hbase-site.xml that sets %s."
              .formatted(directory, HConstants.ZOOKEEPER_QUORUM));
    }
    Configuration configuration = HBaseConfiguration.create();
    HBaseConfiguration.merge(configuration, site);
    Configurations.applyTestkitDefaults(
        configuration,
        name ->
            name.matches("fs\\..*|mapreduce\\.client\\..*")
                || (name.startsWith("mapreduce.") && site.get(name) == null));
    // The site files name the servers' temporary directories, not this machine's.
    configuration.set("hadoop.tmp.dir", System.getProperty("hadoop.tmp.dir"));
    return configuration;
  }

  /**
   * On Java 25, a pool's thread does not inherit the job's user. In a container it would act as the
   * node manager's operating system user, who may not write the job's output.
   */
  private static void setContainerUser(Configuration configuration) throws IOException {
    String user = UserGroupInformation.getLoginUser().getShortUserName();
    for (String role : List.of("yarn.app.mapreduce.am", "mapreduce.map", "mapreduce.reduce")) {
      configuration.set(role + ".env.HADOOP_USER_NAME", user);
    }
  }

  static boolean isListening(String server) {
    try (var socket = new Socket()) {
      socket.connect(NetUtils.createSocketAddr(server.strip()), (int) CONNECT_TIMEOUT.toMillis());
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  private static void probe(String server, Callable<?> request)
      throws IOException, InterruptedException {
    try {
      DaemonThreads.submit("cluster-probe", request)
          .get(RESPONSE_TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    } catch (TimeoutException _) {
      throw new IOException(
          "%s did not respond in %d seconds.".formatted(server, RESPONSE_TIMEOUT.toSeconds()));
    } catch (ExecutionException e) {
      throw new IOException(
          "%s failed: %s".formatted(server, ExceptionUtils.getRootCauseMessage(e)));
    }
  }
}
