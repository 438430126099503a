package hbaselabs.crud;

import java.io.IOException;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Deletes single columns. */
public final class ColumnDeleter {
  private final Table table;

  public ColumnDeleter(Table table) {
    this.table = table;
  }

  /** Deletes one column of one row, so that no read finds it. A missing column is not an error. */
  public void delete(byte[] key, String family, String qualifier) throws IOException {
    // BEGIN 02.7
    // addColumn, with no s, would delete only the newest version.
    table.delete(new Delete(key).addColumns(Bytes.toBytes(family), Bytes.toBytes(qualifier)));
    // END 02.7
  }
}
