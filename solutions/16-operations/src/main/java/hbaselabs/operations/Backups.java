package hbaselabs.operations;

import java.io.IOException;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;

/** Protects a table against people's mistakes. The Connection is the caller's. */
public final class Backups {
  private final Connection connection;

  public Backups(Connection connection) {
    this.connection = connection;
  }

  /** Takes a snapshot that holds every write made so far. The table stays online. */
  public void take(String snapshot, TableName table) throws IOException {
    // BEGIN 16.1
    try (Admin admin = connection.getAdmin()) {
      admin.snapshot(snapshot, table);
    }
    // END 16.1
  }

  /**
   * Makes the whole table what it was in the snapshot. The table is enabled before the call and
   * after it, also when the call fails.
   *
   * @throws IOException if there is no such snapshot
   */
  public void rollBack(String snapshot, TableName table) throws IOException {
    // BEGIN 16.1
    try (Admin admin = connection.getAdmin()) {
      admin.disableTable(table);
      try {
        admin.restoreSnapshot(snapshot);
      } finally {
        admin.enableTable(table);
      }
    }
    // END 16.1
  }

  /**
   * Brings back one deleted row, with the values that it had in the snapshot. The other rows stay
   * as they are, and the table stays online.
   *
   * @param key a row that the snapshot has
   * @param scratch a free name for a table, which is free again afterwards
   */
  public void undelete(String snapshot, TableName table, byte[] key, TableName scratch)
      throws IOException {
    // BEGIN 16.1
    try (Admin admin = connection.getAdmin()) {
      admin.cloneSnapshot(snapshot, scratch);
      try (Table clone = connection.getTable(scratch);
          Table target = connection.getTable(table)) {
        var put = new Put(key);
        // With a new timestamp: the delete's marker hides every cell that is older than it.
        for (Cell cell : clone.get(new Get(key)).rawCells()) {
          put.addColumn(
              CellUtil.cloneFamily(cell), CellUtil.cloneQualifier(cell), CellUtil.cloneValue(cell));
        }
        target.put(put);
      } finally {
        admin.disableTable(scratch);
        admin.deleteTable(scratch);
      }
    }
    // END 16.1
  }
}
