package hbaselabs.storage;

import hbaselabs.NotDoneYet;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;

/**
 * Chooses when a store compacts. Each method returns a copy of {@code family}, and keeps its other
 * attributes. All flushes have about the same size, 100 KB, and each adds a column to every row.
 */
public final class CompactionProfiles {
  private CompactionProfiles() {}

  /** After each flush and the compaction that it causes, a Get of a row touches one file. */
  public static ColumnFamilyDescriptor tuneForReads(ColumnFamilyDescriptor family) {
    throw new NotDoneYet("21.7");
  }

  /**
   * Over ten flushes, compactions rewrite at most 1.8 times the bytes that were flushed. After each
   * flush and the compaction that it causes, a Get of a row touches at most eight files.
   */
  public static ColumnFamilyDescriptor tuneForWrites(ColumnFamilyDescriptor family) {
    throw new NotDoneYet("21.7");
  }
}
