package hbaselabs.storage;

import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;

/**
 * Chooses when a store compacts. Each method returns a copy of {@code family}, and keeps its other
 * attributes. All flushes have about the same size, 100 KB, and each adds a column to every row.
 */
public final class CompactionProfiles {
  // BEGIN 21.7 helper
  private static final String MIN_FILES_KEY = "hbase.hstore.compaction.min";

  // END 21.7
  private CompactionProfiles() {}

  /** After each flush and the compaction that it causes, a Get of a row touches one file. */
  public static ColumnFamilyDescriptor tuneForReads(ColumnFamilyDescriptor family) {
    // BEGIN 21.7
    return ColumnFamilyDescriptorBuilder.newBuilder(family)
        .setConfiguration(MIN_FILES_KEY, "2")
        .build();
    // END 21.7
  }

  /**
   * Over ten flushes, compactions rewrite at most 1.8 times the bytes that were flushed. After each
   * flush and the compaction that it causes, a Get of a row touches at most eight files.
   */
  public static ColumnFamilyDescriptor tuneForWrites(ColumnFamilyDescriptor family) {
    // BEGIN 21.7
    return ColumnFamilyDescriptorBuilder.newBuilder(family)
        .setConfiguration(MIN_FILES_KEY, "6")
        .build();
    // END 21.7
  }
}
