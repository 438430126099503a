package hbaselabs.testkit.servers;

import hbaselabs.testkit.internal.cluster.MiniCluster;
import hbaselabs.testkit.internal.cluster.SharedCluster;
import java.io.IOException;

/**
 * The time from the death of the active master until a backup master has taken over. The backup
 * starts only when the test asks for it, so that the cluster has no master until then. It stays as
 * the cluster's master after the test.
 */
public final class MasterFailover implements AutoCloseable {
  private final MiniCluster cluster;
  private boolean backupStarted;

  private MasterFailover(MiniCluster cluster) {
    this.cluster = cluster;
  }

  /** Aborts the active master, and returns when it is dead. Create tables before that. */
  public static MasterFailover killActiveMaster() throws IOException {
    MiniCluster cluster = SharedCluster.get().getMiniCluster();
    Thread masterThread = cluster.killMaster();
    Await.cluster("the master has ended", () -> !masterThread.isAlive());
    return new MasterFailover(cluster);
  }

  /** Starts the backup master once, and returns before it has taken over. */
  public void startBackupMaster() throws IOException {
    if (!backupStarted) {
      cluster.startMaster();
      backupStarted = true;
    }
  }

  /** Returns when the backup master has taken over. */
  @Override
  public void close() throws IOException {
    startBackupMaster();
    Await.cluster("the backup master is initialized", cluster::isMasterInitialized);
  }
}
