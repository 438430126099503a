package hbaselabs.distributed;

import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.security.UserGroupInformation;

/** ZooKeeper, HDFS, HBase and YARN, each daemon a JVM with only its stock jars. */
final class Cluster {
  /** The user of the labs, who owns only a home directory. */
  static final String LAB_USER = "student";

  private static final String SUPERUSER = "hdfs";
  private static final List<Integer> WORKER_NUMBERS = List.of(1, 2);
  private static final int NAMENODE_PORT = 8020;
  private static final int RESOURCE_MANAGER_PORT = 8032;
  private static final int HISTORY_SERVER_PORT = 10020;
  private static final String STAGING_DIRECTORY = "/tmp/hadoop-yarn/staging";

  /** The servers keep their WALs, archives and job histories here. */
  private static final List<String> SERVER_DIRECTORIES =
      List.of("/hbase", STAGING_DIRECTORY + "/history");

  private final Daemons daemons;
  private final Path confDirectory;
  private final DistributedFileSystem hdfs;
  private final Admin admin;

  /** Starts the daemons, and waits until they serve requests. */
  Cluster(Daemons daemons, Path buildDirectory, Path confDirectory) throws Exception {
    checkLoopbackOnly();
    this.daemons = daemons;
    this.confDirectory = confDirectory;
    String hadoopJars = Files.readString(buildDirectory.resolve("hadoop-classpath.txt"));
    String hadoop = confDirectory + ":" + hadoopJars;
    String hbase =
        confDirectory + ":" + Files.readString(buildDirectory.resolve("hbase-classpath.txt"));
    Configuration configuration =
        writeConfiguration(buildDirectory.resolve("classes/conf"), hadoopJars);
    UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser(SUPERUSER));

    daemons.start(
        "zookeeper",
        "zookeeper",
        hbase,
        "org.apache.zookeeper.server.ZooKeeperServerMain",
        confDirectory + "/zoo.cfg");
    hdfs = startHdfs(hadoop, configuration);
    createDirectories();
    startYarn(hadoop);
    admin = startHBase(hbase, configuration);
    waitForPort(RESOURCE_MANAGER_PORT);
    waitForPort(HISTORY_SERVER_PORT);
  }

  /** A socket that is bound to every address is then bound to loopback only. */
  private static void checkLoopbackOnly() throws IOException {
    for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
      if (!network.isLoopback()) {
        throw new IOException(
            "The daemons would listen on interface %s. Start them with .ci/distributed."
                .formatted(network.getName()));
      }
    }
  }

  private Configuration writeConfiguration(Path templateDirectory, String hadoopJars)
      throws IOException {
    // The daemons need these directories, whose pages are in no jar.
    for (String webApp : List.of("hdfs", "datanode", "static")) {
      Files.createDirectories(confDirectory.resolve("webapps").resolve(webApp));
    }
    try (Stream<Path> templates = Files.list(templateDirectory)) {
      for (Path template : templates.toList()) {
        Files.writeString(
            confDirectory.resolve(template.getFileName()),
            Files.readString(template)
                .replace("@CONF@", confDirectory.toString())
                .replace("@HADOOP_JARS@", hadoopJars.replace(':', ','))
                .replace("@JVM_OPTIONS@", String.join(" ", Daemons.JVM_OPTIONS)));
      }
    }
    Configuration configuration = HBaseConfiguration.create();
    for (String name : List.of("core-site.xml", "hbase-site.xml")) {
      configuration.addResource(confDirectory.resolve(name).toUri().toURL());
    }
    return configuration;
  }

  private DistributedFileSystem startHdfs(String classPath, Configuration configuration)
      throws Exception {
    String nameNode = "org.apache.hadoop.hdfs.server.namenode.NameNode";
    daemons.run("namenode", SUPERUSER, classPath, nameNode, "-format");
    daemons.start("namenode", SUPERUSER, classPath, nameNode);
    for (int number : WORKER_NUMBERS) {
      daemons.start(
          "datanode-" + number,
          SUPERUSER,
          classPath,
          "org.apache.hadoop.hdfs.server.datanode.DataNode");
    }
    waitForPort(NAMENODE_PORT);
    var fileSystem = (DistributedFileSystem) FileSystem.get(configuration);
    daemons.waitUntil(
        "the DataNodes", () -> fileSystem.getDataNodeStats().length == WORKER_NUMBERS.size());
    return fileSystem;
  }

  /** What an administrator creates. */
  private void createDirectories() throws IOException {
    for (String shared : List.of("/tmp", STAGING_DIRECTORY)) {
      createDirectory(shared, SUPERUSER, "1777");
    }
    createDirectory("/hbase", "hbase", "755");
    createDirectory(STAGING_DIRECTORY + "/history", SUPERUSER, "755");

    createDirectory("/user/" + LAB_USER, LAB_USER, "755");
    // Hadoop creates these at a user's first job, and keeps them.
    createDirectory(STAGING_DIRECTORY + "/" + LAB_USER, LAB_USER, "700");
    createDirectory(STAGING_DIRECTORY + "/" + LAB_USER + "/.staging", LAB_USER, "700");
  }

  private void createDirectory(String name, String owner, String mode) throws IOException {
    var directory = new org.apache.hadoop.fs.Path(name);
    hdfs.mkdirs(directory);
    hdfs.setOwner(directory, owner, null);
    hdfs.setPermission(directory, new FsPermission(mode));
  }

  private void startYarn(String classPath) throws IOException {
    String server = "org.apache.hadoop.yarn.server.";
    daemons.start("resourcemanager", "yarn", classPath, server + "resourcemanager.ResourceManager");
    daemons.start("nodemanager", "yarn", classPath, server + "nodemanager.NodeManager");
    // A client reads a finished job's counters there. It reads the job's files as the superuser.
    daemons.start(
        "historyserver",
        SUPERUSER,
        classPath,
        "org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer");
  }

  private Admin startHBase(String classPath, Configuration configuration) throws Exception {
    daemons.start("master", "hbase", classPath, "org.apache.hadoop.hbase.master.HMaster", "start");
    for (int number : WORKER_NUMBERS) {
      daemons.start(
          "regionserver-" + number,
          "hbase",
          classPath,
          "org.apache.hadoop.hbase.regionserver.HRegionServer",
          "start");
    }
    // The master creates this directory last.
    daemons.waitUntil(
        "HBase's namespaces",
        () -> hdfs.exists(new org.apache.hadoop.fs.Path("/hbase/data/hbase/namespace")));
    Admin client = ConnectionFactory.createConnection(configuration).getAdmin();
    daemons.waitUntil(
        "the region servers", () -> client.getRegionServers().size() == WORKER_NUMBERS.size());
    return client;
  }

  private void waitForPort(int port) throws Exception {
    daemons.waitUntil(
        "port " + port,
        () -> {
          try (var _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return true;
          } catch (IOException _) {
            return false;
          }
        });
  }

  /** Returns a line for each namespace, table, snapshot, switch and HDFS path. */
  SortedSet<String> readState() throws IOException {
    var state = new TreeSet<String>();
    Stream.of(admin.listNamespaces()).forEach(name -> state.add("namespace " + name));
    admin
        .listTableDescriptors(Pattern.compile(".*"), true)
        .forEach(table -> state.add("table " + table));
    admin.listSnapshots().forEach(snapshot -> state.add("snapshot " + snapshot.getName()));
    Map.of(
            "balancer", admin.isBalancerEnabled(),
            "normalizer", admin.isNormalizerEnabled(),
            "split", admin.isSplitEnabled(),
            "merge", admin.isMergeEnabled())
        .forEach((name, enabled) -> state.add("switch " + name + "=" + enabled));
    addPaths(new org.apache.hadoop.fs.Path("/"), state);
    return state;
  }

  private void addPaths(org.apache.hadoop.fs.Path directory, SortedSet<String> state)
      throws IOException {
    for (FileStatus entry : hdfs.listStatus(directory)) {
      String path = entry.getPath().toUri().getPath();
      state.add("path %s %s %s".formatted(path, entry.getOwner(), entry.getPermission()));
      if (entry.isDirectory() && !SERVER_DIRECTORIES.contains(path)) {
        addPaths(entry.getPath(), state);
      }
    }
  }

  int countUserTables() throws IOException {
    return admin.listTableNames().length;
  }
}
