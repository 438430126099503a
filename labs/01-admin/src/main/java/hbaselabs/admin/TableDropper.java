package hbaselabs.admin;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Drops tables. */
public final class TableDropper {
  private final Connection connection;

  public TableDropper(Connection connection) {
    this.connection = connection;
  }

  /**
   * Makes sure that the table is gone, whether it is now enabled, disabled or missing.
   *
   * @return whether there was such a table
   */
  public boolean drop(TableName table) throws IOException {
    throw new NotDoneYet("01.8");
  }
}
