package hbaselabs.storage;

import hbaselabs.NotDoneYet;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;

/**
 * Chooses the Bloom filter for a way of reading. Each method returns a copy of {@code family},
 * which has no filter yet, and keeps its other attributes.
 */
public final class BloomFilters {
  private BloomFilters() {}

  /** For Gets of a whole row. Each row was written once, so it is in one file. */
  public static ColumnFamilyDescriptor tuneForRowGets(ColumnFamilyDescriptor family) {
    throw new NotDoneYet("21.3");
  }

  /** For Gets of one column. Every row gains a new column each day, so it is in every file. */
  public static ColumnFamilyDescriptor tuneForColumnGets(ColumnFamilyDescriptor family) {
    throw new NotDoneYet("21.3");
  }

  /**
   * For scans of the routes from one airport, which are all in one file. A row key is two codes of
   * three letters, such as {@code SEA#LAX}, and the scan is for a prefix such as {@code SEA#}.
   */
  public static ColumnFamilyDescriptor tuneForOriginScans(ColumnFamilyDescriptor family) {
    throw new NotDoneYet("21.3");
  }
}
