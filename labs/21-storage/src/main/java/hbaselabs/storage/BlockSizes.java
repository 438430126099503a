package hbaselabs.storage;

import hbaselabs.NotDoneYet;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;

/**
 * Chooses the block size for a way of reading. Each method returns a copy of {@code family}, and
 * keeps its other attributes. The family holds about 2 MiB, in rows of about 530 bytes.
 */
public final class BlockSizes {
  private BlockSizes() {}

  /**
   * For Gets of random rows, which miss the block cache. A Get reads at most 20 KiB from disk, and
   * the file has at most 700 data blocks.
   */
  public static ColumnFamilyDescriptor tuneForPointReads(ColumnFamilyDescriptor family) {
    throw new NotDoneYet("21.4");
  }

  /**
   * For full scans. A scan reads at most 24 data blocks, and the occasional Get reads at most 1.5
   * MiB from disk.
   */
  public static ColumnFamilyDescriptor tuneForScans(ColumnFamilyDescriptor family) {
    throw new NotDoneYet("21.4");
  }
}
