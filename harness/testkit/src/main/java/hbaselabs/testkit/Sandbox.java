package hbaselabs.testkit;

import hbaselabs.testkit.internal.cluster.SandboxCleaner;
import hbaselabs.testkit.internal.cluster.SharedCluster;
import hbaselabs.testkit.internal.cluster.TestAssumptions;
import hbaselabs.testkit.internal.diagnostics.Fixtures;
import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import hbaselabs.testkit.internal.metering.AccessPolicy;
import hbaselabs.testkit.internal.metering.ResourceTracker;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.trace.StorageUsage;
import hbaselabs.testkit.internal.trace.Trace;
import hbaselabs.testkit.internal.trace.Usage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.zookeeper.ZKConfig;
import org.jspecify.annotations.Nullable;

/**
 * Per-test resources: an HBase namespace, an HDFS directory and an RPC meter. Take it as a
 * parameter of a test in a {@link MiniHBase} or {@link Task} class.
 *
 * <p>The code under test gets {@link #connection}, {@link #configuration} or {@link
 * TestTable#table}. Its RPCs through them are counted, and it can modify nothing outside the
 * sandbox. The test prepares and verifies through {@link #admin} and {@link TestTable}, which are
 * not counted.
 */
public final class Sandbox implements AutoCloseable {
  private final SharedCluster cluster;
  private final String name = SandboxCleaner.generateName();
  private final Configuration configuration;
  private final Admin admin;
  private final TestContext context;
  private @Nullable Connection connection;
  private boolean namespaceCreated;
  private boolean needsCleanup;

  private Sandbox(SharedCluster cluster) throws IOException {
    this.cluster = cluster;
    admin = cluster.getConnection().getAdmin();
    configuration = cluster.createClientConfiguration();
    // Hadoop loads mappers and Writables by name, through this class loader.
    configuration.setClassLoader(Thread.currentThread().getContextClassLoader());
    Path directory = SandboxCleaner.getDirectory(name);
    // Where HBase's tools write partition files. The default is shared by all of a user's runs.
    configuration.set(
        HConstants.TEMPORARY_FS_DIRECTORY_KEY, new Path(directory, "hbase-staging").toString());
    context =
        TestContext.activate(
            new AccessPolicy(configuration, name, directory, SandboxCleaner.RUN_PREFIX, admin));
    cluster.getCleaner().onSandboxOpened();
  }

  /**
   * Opens a sandbox outside a test's parameters, and starts the cluster if necessary.
   *
   * @throws IllegalStateException if another sandbox is open
   */
  public static Sandbox open() {
    try {
      return new Sandbox(SharedCluster.get());
    } catch (IOException e) {
      throw new InfrastructureException("The sandbox could not be opened", e);
    }
  }

  /** Returns a builder for a table that has these rows and their column families. */
  public TableFixture table(List<Put> rows) {
    return new TableFixture(this, rows);
  }

  /** Returns a builder for a table with no rows. */
  public TableFixture emptyTable(String... families) {
    return table(List.of()).families(families);
  }

  /** Returns a view of a table that the code under test is expected to create. */
  public TestTable tableAt(TableName table) {
    return new TestTable(this, table);
  }

  /** Returns a name in this test's namespace. No table is created. */
  public TableName tableName(String qualifier) throws IOException {
    return TableName.valueOf(namespace(), qualifier);
  }

  /** Returns this test's namespace, which is created on first use. */
  public synchronized String namespace() throws IOException {
    if (!namespaceCreated) {
      needsCleanup = true;
      namespaceCreated =
          Fixtures.prepare(
              "create its namespace",
              () -> {
                admin.createNamespace(NamespaceDescriptor.create(name).build());
                return true;
              });
    }
    return name;
  }

  /** Reserves the name of another namespace for this test. The namespace is not created. */
  public synchronized String spareNamespace(String suffix) {
    needsCleanup = true;
    return name + "_" + suffix;
  }

  /** Returns this test's HDFS directory, which is created on first use. */
  public synchronized Path folder() throws IOException {
    needsCleanup = true;
    Path directory = fileSystem().makeQualified(SandboxCleaner.getDirectory(name));
    var _ = Fixtures.prepare("create its HDFS directory", () -> fileSystem().mkdirs(directory));
    return directory;
  }

  /** Returns the cluster's HDFS, for the test itself. Do not close it. */
  public FileSystem fileSystem() {
    return cluster.getFileSystem();
  }

  /** Returns the client configuration for the code under test. */
  public Configuration configuration() {
    return configuration;
  }

  /** Returns ZooKeeper's address, as {@code host:port}. */
  public String quorum() {
    return ZKConfig.getZKQuorumServersString(configuration);
  }

  /** Returns a connection for the code under test, which must not close it. */
  public synchronized Connection connection() throws IOException {
    if (connection == null) {
      connection = ConnectionFactory.createConnection(configuration);
    }
    return context.getResourceTracker().wrapConnection(connection);
  }

  /** Returns an Admin for the test itself: not counted, and closed with the sandbox. */
  public Admin admin() {
    return admin;
  }

  /**
   * Returns the cost of the code under test since the test started, or since {@link #resetCost}.
   */
  public Cost cost() {
    ResourceTracker tracker = context.getResourceTracker();
    List<Cost.Leak> leaks =
        tracker.getOpenResources().stream()
            .flatMap(open ->
                Stream.ofNullable(open.sourceLocation())
                    .map(location -> new Cost.Leak(open.typeName(), location)))
            .toList();
    Trace.Totals totals = context.getMeter().readTotals();
    Usage usage = totals.usage();
    return new Cost(
        usage.rpcCount(),
        usage.rowsRead(),
        usage.rowsReturned(),
        usage.cellsReturned(),
        usage.bytesReturned(),
        usage.valueBytesReturned(),
        usage.maxCellsPerResult(),
        usage.mutationCount(),
        totals.regionCount(),
        tracker.getConnectionCount(),
        totals.calls().stream().flatMap(call -> call.getScansByRegion().stream()).toList(),
        totals.adminRpcNames(),
        leaks);
  }

  /**
   * Returns the work of the servers' stores over the same period as {@link #cost}. On an external
   * cluster, this skips the test.
   */
  public StorageCost storageCost() {
    TestAssumptions.requireMiniCluster();
    StorageUsage usage = context.getMeter().readTotals().storageUsage();
    return new StorageCost(
        usage.storeFilesTouched(),
        usage.blocksRead(),
        usage.cacheHits(),
        usage.bytesReadFromDisk(),
        usage.flushCount(),
        usage.bytesFlushed(),
        usage.compactionCount(),
        usage.bytesRewritten());
  }

  /** Resets the counters to zero. Open resources are still tracked. */
  public void resetCost() {
    context.getTrace().resetTotals();
    context.getBatchFanOut().reset();
  }

  /** Returns a metered table that the sandbox closes. */
  Table openMeteredTable(TableName table) throws IOException {
    return connection().getTable(table);
  }

  Table openUnmeteredTable(TableName table) throws IOException {
    return cluster.getConnection().getTable(table);
  }

  @Override
  public synchronized void close() throws IOException {
    try (admin;
        var _ = connection) {
      context.close();
      // Deleted at once, since the next test may use the same fixed path.
      for (Path path : context.getAccessPolicy().getHdfsAllowlist().getScratchPaths()) {
        fileSystem().delete(path, true);
      }
    } finally {
      cluster.restoreLoginUser();
      cluster.getCleaner().onSandboxClosed(name, needsCleanup);
    }
  }
}
