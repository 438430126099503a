package hbaselabs.storage;

import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;

/** Controls where the regions of a table with many tenants split. */
public final class TenantSplits {
  // BEGIN 21.8 helper
  private static final String TYPE_KEY = "hbase.regionserver.region.split_restriction.type";
  private static final String DELIMITER_KEY =
      "hbase.regionserver.region.split_restriction.delimiter";

  // END 21.8
  private TenantSplits() {}

  /**
   * Returns a copy of {@code table} whose regions still split, but never between two rows of one
   * tenant. Every other attribute stays.
   *
   * @param delimiter ends the tenant's name in each row key, as {@code #} does in {@code
   *     acme#order#17}; names have any length, and many begin alike
   */
  public static TableDescriptor keepTenantsTogether(TableDescriptor table, String delimiter) {
    // BEGIN 21.8
    return TableDescriptorBuilder.newBuilder(table)
        .setValue(TYPE_KEY, "DelimitedKeyPrefix")
        .setValue(DELIMITER_KEY, delimiter)
        .build();
    // END 21.8
  }
}
