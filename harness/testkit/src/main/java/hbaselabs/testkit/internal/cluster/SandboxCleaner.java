package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.config.GradingMode;
import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import hbaselabs.testkit.internal.process.DaemonThreads;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.SnapshotDescription;
import org.slf4j.LoggerFactory;

/**
 * Deletes the namespaces, snapshots and directories of closed sandboxes while the cluster is idle.
 */
public final class SandboxCleaner {
  /** Starts the name of everything that this JVM creates, and of nothing else on the cluster. */
  public static final String RUN_PREFIX = "lab_" + generateHex(10) + "_";

  private static final Path PARENT_DIRECTORY = new Path("/tmp");
  private static final int PASSES_AT_EXIT = 3;
  private static final Duration MIN_IDLE_TIME = Duration.ofMillis(500);

  /** A grading JVM ends after one submission, often before it has to delete anything. */
  private static final int MAX_PENDING = GradingMode.isEnabled() ? 50 : 20;

  private final Connection connection;
  private final FileSystem fileSystem;
  private final Queue<String> pendingSandboxes = new ConcurrentLinkedQueue<>();
  private volatile long lastCloseNanos = System.nanoTime();
  private volatile boolean sandboxOpen;
  private volatile boolean shuttingDown;
  private volatile boolean retaining;

  SandboxCleaner(Connection connection, FileSystem fileSystem) {
    this.connection = connection;
    this.fileSystem = fileSystem;
    DaemonThreads.start("sandbox-cleaner", this::deletePendingWhenIdle);
  }

  /** Returns a unique name for a sandbox, which is also its namespace. */
  public static String generateName() {
    return RUN_PREFIX + generateHex(8);
  }

  private static String generateHex(int digitCount) {
    return UUID.randomUUID().toString().replace("-", "").substring(0, digitCount);
  }

  public static Path getDirectory(String sandboxName) {
    return new Path(PARENT_DIRECTORY, sandboxName);
  }

  /** Keeps the tables and files of every sandbox that closes from now on, until the JVM exits. */
  public void retainSandboxes() {
    retaining = true;
  }

  public void onSandboxOpened() {
    if (shuttingDown) {
      throw new InfrastructureException(
          "The JVM is shutting down, and its sandboxes are being deleted.");
    }
    sandboxOpen = true;
  }

  /**
   * Schedules the deletion of the sandbox's directory, and of each namespace with its name as a
   * prefix.
   */
  public void onSandboxClosed(String sandboxName, boolean needsCleanup) {
    if (needsCleanup && !retaining) {
      pendingSandboxes.add(sandboxName);
    }
    lastCloseNanos = System.nanoTime();
    sandboxOpen = false;
  }

  private void deletePendingWhenIdle() {
    while (true) {
      boolean idle = !sandboxOpen && System.nanoTime() - lastCloseNanos > MIN_IDLE_TIME.toNanos();
      String sandboxName =
          idle || pendingSandboxes.size() > MAX_PENDING ? pendingSandboxes.poll() : null;
      if (sandboxName == null) {
        LockSupport.parkNanos(MIN_IDLE_TIME.toNanos() / 2);
      } else {
        deleteByPrefix(sandboxName);
      }
    }
  }

  /**
   * For a cluster that outlives this JVM. Makes several passes, as a test may still be creating
   * tables.
   */
  void deleteAll() {
    shuttingDown = true;
    for (int pass = 0; pass < PASSES_AT_EXIT; pass++) {
      deleteByPrefix(RUN_PREFIX);
    }
  }

  synchronized void deleteByPrefix(String prefix) {
    try (Admin admin = connection.getAdmin()) {
      for (SnapshotDescription snapshot : admin.listSnapshots()) {
        if (snapshot.getTableName().getNamespaceAsString().startsWith(prefix)) {
          admin.deleteSnapshot(snapshot.getName());
        }
      }
      for (String namespace : admin.listNamespaces()) {
        if (namespace.startsWith(prefix)) {
          deleteNamespace(admin, namespace);
        }
      }
      for (FileStatus directory :
          Objects.requireNonNullElse(
              fileSystem.globStatus(getDirectory(prefix + "*")), new FileStatus[0])) {
        fileSystem.delete(directory.getPath(), true);
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(SandboxCleaner.class).warn("Could not delete {}*", prefix, e);
    }
  }

  private static void deleteNamespace(Admin admin, String namespace) throws IOException {
    for (TableName table : admin.listTableNamesByNamespace(namespace)) {
      if (admin.isTableEnabled(table)) {
        admin.disableTable(table);
      }
      admin.deleteTable(table);
    }
    admin.deleteNamespace(namespace);
  }
}
