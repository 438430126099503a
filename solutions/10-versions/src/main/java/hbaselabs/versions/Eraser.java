package hbaselabs.versions;

import java.io.IOException;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Removes a product for good, so that its history can be loaded again with the old timestamps. */
public final class Eraser {
  private final Table table;
  private final Admin admin;

  public Eraser(Table table, Admin admin) {
    this.table = table;
    this.admin = admin;
  }

  /**
   * Deletes a product's row, and starts the work that drops its cells and its tombstones from the
   * table. It need not wait for that work to end. Other rows keep all their versions.
   */
  public void erase(String product) throws IOException {
    // BEGIN 10.6
    byte[] key = Bytes.toBytes(product);
    table.delete(new Delete(key));
    try (RegionLocator locator = table.getRegionLocator()) {
      byte[] region = locator.getRegionLocation(key).getRegion().getRegionName();
      // A compaction reads only files, and the tombstone is still in the memstore.
      admin.flushRegion(region);
      admin.majorCompactRegion(region);
    }
    // END 10.6
  }
}
