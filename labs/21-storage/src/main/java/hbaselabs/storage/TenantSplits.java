package hbaselabs.storage;

import hbaselabs.NotDoneYet;
import org.apache.hadoop.hbase.client.TableDescriptor;

/** Controls where the regions of a table with many tenants split. */
public final class TenantSplits {
  private TenantSplits() {}

  /**
   * Returns a copy of {@code table} whose regions still split, but never between two rows of one
   * tenant. Every other attribute stays.
   *
   * @param delimiter ends the tenant's name in each row key, as {@code #} does in {@code
   *     acme#order#17}; names have any length, and many begin alike
   */
  public static TableDescriptor keepTenantsTogether(TableDescriptor table, String delimiter) {
    throw new NotDoneYet("21.8");
  }
}
