package hbaselabs.versions;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Table;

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
    throw new NotDoneYet("10.6");
  }
}
