package hbaselabs.operations;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;

/** Removes deleted data from a table's files. */
public final class Purger {
  private final Admin admin;

  public Purger(Admin admin) {
    this.admin = admin;
  }

  /**
   * Rewrites the table, which stays online. Returns only when that is finished: each region then
   * has at most one file, and holds no deleted cell and no delete marker.
   *
   * @param table has one family, and no writes during the call; some regions may be empty
   */
  public void purge(TableName table) throws IOException, InterruptedException {
    throw new NotDoneYet("16.2");
  }
}
