package hbaselabs.storage;

import java.io.IOException;
import java.time.Duration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.CompactionState;
import org.apache.hadoop.hbase.io.compress.Compression;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoding;

/** Makes data that is already stored take less space. */
public final class FamilyShrinker {
  // BEGIN 21.6 helper
  private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

  // END 21.6
  private final Admin admin;

  public FamilyShrinker(Admin admin) {
    this.admin = admin;
  }

  /**
   * Changes how one family is stored, so that it is smaller both on disk and in the block cache.
   * Returns only when all of its files have the new format. The table stays enabled. The family
   * keeps its cells and its other attributes, and no other family is changed or rewritten.
   *
   * @param family has long row keys and short values, with no encoding and no compression
   */
  public void shrink(TableName table, byte[] family) throws IOException, InterruptedException {
    // BEGIN 21.6
    ColumnFamilyDescriptor current = admin.getDescriptor(table).getColumnFamily(family);
    admin.modifyColumnFamily(
        table,
        ColumnFamilyDescriptorBuilder.newBuilder(current)
            .setDataBlockEncoding(DataBlockEncoding.FAST_DIFF)
            .setCompressionType(Compression.Algorithm.GZ)
            .build());
    // An HFile never changes, so only files that are written from now on have the new format.
    admin.majorCompact(table, family);
    while (admin.getCompactionState(table) != CompactionState.NONE) {
      Thread.sleep(POLL_INTERVAL);
    }
    // END 21.6
  }
}
