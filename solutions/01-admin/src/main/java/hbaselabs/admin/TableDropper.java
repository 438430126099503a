package hbaselabs.admin;

import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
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
    // BEGIN 01.8
    try (Admin admin = connection.getAdmin()) {
      if (!admin.tableExists(table)) {
        return false;
      }
      if (admin.isTableEnabled(table)) {
        admin.disableTable(table);
      }
      admin.deleteTable(table);
      return true;
    }
    // END 01.8
  }
}
