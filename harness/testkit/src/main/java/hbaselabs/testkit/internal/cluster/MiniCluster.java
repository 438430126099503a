package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.process.DaemonThreads;
import hbaselabs.testkit.internal.process.ScratchDirectory;
import hbaselabs.testkit.internal.process.TempDirectories;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.MiniHBaseCluster;
import org.apache.hadoop.hbase.master.HMaster;
import org.apache.hadoop.hbase.util.FutureUtils;
import org.apache.hadoop.hbase.zookeeper.MiniZooKeeperCluster;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.http.HttpServer2;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** HDFS, ZooKeeper, a master and a region server in this JVM. They stop when it exits. */
public final class MiniCluster {
  private final Configuration configuration;
  private final MiniHBaseCluster hbase;
  private volatile HMaster master;
  private volatile Thread masterThread;
  private volatile boolean masterKilled;

  /**
   * Returns once HBase is ready.
   *
   * @param configuration receives the servers' addresses
   * @param dataDirectory where HDFS keeps its files between runs; null for a temporary directory
   */
  public MiniCluster(Configuration configuration, @Nullable Path dataDirectory) throws Exception {
    this.configuration = configuration;
    Path scratch = ScratchDirectory.get();
    UserGroupInformation.setConfiguration(configuration);
    JvmSetup.setLoginUser();

    Configuration zooKeeperConfiguration = Configurations.withoutMetering(configuration);
    Future<Integer> zooKeeperPort =
        DaemonThreads.submit(
            "zookeeper-start",
            () ->
                new MiniZooKeeperCluster(zooKeeperConfiguration)
                    .startup(scratch.resolve("zk").toFile()));
    URI hdfs = startHdfs(scratch, dataDirectory);

    configuration.set(FileSystem.FS_DEFAULT_NAME_KEY, hdfs.toString());
    configuration.set(HConstants.HBASE_DIR, hdfs + "/hbase");
    configuration.setInt(HConstants.ZOOKEEPER_CLIENT_PORT, zooKeeperPort.get());
    hbase = new MiniHBaseCluster(Configurations.createForServer(configuration), 1);
    SecurityTables.awaitOnline(hbase);
    master = hbase.getMaster();
    masterThread = hbase.getMasterThread();
  }

  private URI startHdfs(Path scratch, @Nullable Path dataDirectory) throws IOException {
    Path storage =
        dataDirectory == null
            ? scratch.resolve("hdfs")
            : toSafePath(dataDirectory.toAbsolutePath());
    Configuration hdfsConfiguration = Configurations.withoutMetering(configuration);
    hdfsConfiguration.set("dfs.namenode.name.dir", storage.resolve("name").toUri().toString());
    hdfsConfiguration.set("dfs.datanode.data.dir", storage.resolve("data").toString());
    hdfsConfiguration.set(HttpServer2.FILTER_INITIALIZER_PROPERTY, WebAppRemover.class.getName());
    var hdfs =
        new MiniDFSCluster.Builder(hdfsConfiguration, scratch.resolve("hdfs-base").toFile())
            .format(!Files.exists(storage.resolve("name/current/VERSION")))
            .manageNameDfsDirs(false)
            .manageDataDfsDirs(false)
            .build();
    if (dataDirectory != null) {
      LeaseRecovery.closeOpenFiles(hdfs, hdfsConfiguration);
    }
    return hdfs.getURI();
  }

  /**
   * Returns {@code directory}, or a symbolic link to it if HDFS would misread its path. After a
   * comma, for example, HDFS would format a different directory.
   */
  private static Path toSafePath(Path directory) throws IOException {
    if (directory.toString().matches("[\\p{L}\\w/.+ -]+")) {
      return directory;
    }
    // Not in the scratch directory, which is deleted while the servers are still writing.
    Path linkDirectory = TempDirectories.create(Integer.MAX_VALUE);
    linkDirectory.toFile().deleteOnExit();
    Path link = Files.createSymbolicLink(linkDirectory.resolve("hdfs"), directory);
    link.toFile().deleteOnExit();
    return link;
  }

  /** Returns whether the master has work in progress, such as recovery from the previous run. */
  public boolean hasRunningProcedures() {
    return !master.getMasterProcedureExecutor().getActiveProcIds().isEmpty();
  }

  /**
   * Aborts the master, and returns its thread, which then ends. Unlike a region server's abort,
   * this schedules no task that halts the JVM.
   */
  public Thread killMaster() {
    masterKilled = true;
    master.abort("The test kills this master");
    return masterThread;
  }

  /** Starts a master in place of the one that was killed. It is not yet initialized on return. */
  public void startMaster() throws IOException {
    HMaster replacement =
        FutureUtils.get(
            DaemonThreads.submit(
                "master-start", () -> new HMaster(Configurations.createForServer(configuration))));
    replacement.start();
    master = replacement;
    masterThread = replacement;
    masterKilled = false;
  }

  public boolean isMasterInitialized() {
    return !masterKilled && master.isInitialized();
  }

  /**
   * Returns false once the master or the region server has aborted or stopped, other than through
   * {@link #killMaster}.
   */
  boolean isRunning() {
    return (masterKilled || !(master.isAborted() || master.isStopped()))
        && hbase.getLiveRegionServerThreads().stream()
            .anyMatch(thread -> !thread.getRegionServer().isAborted());
  }

  public Configuration getClientConfiguration() {
    return configuration;
  }

  /** Returns the address of the master's web UI, if the configuration enabled it. */
  public URI getWebUi() {
    return URI.create(
        "http://localhost:"
            + master.getConfiguration().get(HConstants.MASTER_INFO_PORT)
            + "/master-status");
  }
}
