package hbaselabs.sharedcluster;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Sets up replication between two clusters. The caller closes both Connections. */
public final class FamilyReplicator {
  private final Connection source;
  private final Connection target;
  private final String targetClusterKey;

  public FamilyReplicator(Connection source, Connection target, String targetClusterKey) {
    this.source = source;
    this.target = target;
    this.targetClusterKey = targetClusterKey;
  }

  /**
   * Makes every later write to {@code family} of {@code table} reach the target cluster, through a
   * new peer named {@code peerId}. No other family or table may go there, even one that is
   * replicated elsewhere. On the source, nothing in the schema changes but that family's scope.
   *
   * <p>The target has the namespace, but not the table. Its copy of the family must keep as many
   * versions, for as long, as the source's.
   */
  public void replicate(String peerId, TableName table, String family) throws IOException {
    throw new NotDoneYet("22.6");
  }
}
