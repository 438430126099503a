package hbaselabs.storage;

import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.regionserver.BloomType;

/**
 * Chooses the Bloom filter for a way of reading. Each method returns a copy of {@code family},
 * which has no filter yet, and keeps its other attributes.
 */
public final class BloomFilters {
  // BEGIN 21.3 helper
  private static final String PREFIX_LENGTH_KEY = "RowPrefixBloomFilter.prefix_length";
  private static final int AIRPORT_CODE_LENGTH = 3;

  // END 21.3
  private BloomFilters() {}

  /** For Gets of a whole row. Each row was written once, so it is in one file. */
  public static ColumnFamilyDescriptor tuneForRowGets(ColumnFamilyDescriptor family) {
    // BEGIN 21.3
    return ColumnFamilyDescriptorBuilder.newBuilder(family)
        .setBloomFilterType(BloomType.ROW)
        .build();
    // END 21.3
  }

  /** For Gets of one column. Every row gains a new column each day, so it is in every file. */
  public static ColumnFamilyDescriptor tuneForColumnGets(ColumnFamilyDescriptor family) {
    // BEGIN 21.3
    return ColumnFamilyDescriptorBuilder.newBuilder(family)
        .setBloomFilterType(BloomType.ROWCOL)
        .build();
    // END 21.3
  }

  /**
   * For scans of the routes from one airport, which are all in one file. A row key is two codes of
   * three letters, such as {@code SEA#LAX}, and the scan is for a prefix such as {@code SEA#}.
   */
  public static ColumnFamilyDescriptor tuneForOriginScans(ColumnFamilyDescriptor family) {
    // BEGIN 21.3
    // The scan runs from SEA# to SEA$, so its start and stop rows do not share the delimiter.
    return ColumnFamilyDescriptorBuilder.newBuilder(family)
        .setBloomFilterType(BloomType.ROWPREFIX_FIXED_LENGTH)
        .setConfiguration(PREFIX_LENGTH_KEY, String.valueOf(AIRPORT_CODE_LENGTH))
        .build();
    // END 21.3
  }
}
