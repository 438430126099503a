package hbaselabs.testkit.internal.cluster;

import java.util.ConcurrentModificationException;
import org.apache.hadoop.hbase.replication.regionserver.Replication;
import org.apache.hadoop.hbase.replication.regionserver.ReplicationLoad;

/**
 * HBase's replication service, without a race that aborts the region server. Each report to the
 * master iterates over a HashMap in MetricsSource, which another thread changes when a peer starts
 * or is removed. The mini-cluster's frequent reports make that likely.
 */
public final class RetryingReplication extends Replication {
  /** Called by HBase. */
  public RetryingReplication() {}

  @Override
  public ReplicationLoad refreshAndGetReplicationLoad() {
    while (true) {
      try {
        return super.refreshAndGetReplicationLoad();
      } catch (ConcurrentModificationException _) {
        // The next attempt builds the load from the start.
      }
    }
  }
}
