package hbaselabs.sharedcluster;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.replication.ReplicationPeerConfig;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 22.6
    try (Admin sourceAdmin = source.getAdmin();
        Admin targetAdmin = target.getAdmin()) {
      ColumnFamilyDescriptor original =
          sourceAdmin.getDescriptor(table).getColumnFamily(Bytes.toBytes(family));
      // First: an edit for a table that the target lacks blocks the peer's queue.
      targetAdmin.createTable(
          TableDescriptorBuilder.newBuilder(table).setColumnFamily(original).build());
      sourceAdmin.addReplicationPeer(
          peerId,
          ReplicationPeerConfig.newBuilder()
              .setClusterKey(targetClusterKey)
              .setReplicateAllUserTables(false)
              .setTableCFsMap(Map.of(table, List.of(family)))
              .build());
      sourceAdmin.modifyColumnFamily(
          table,
          ColumnFamilyDescriptorBuilder.newBuilder(original)
              .setScope(HConstants.REPLICATION_SCOPE_GLOBAL)
              .build());
    }
    // END 22.6
  }
}
