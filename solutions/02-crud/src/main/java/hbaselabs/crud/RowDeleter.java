package hbaselabs.crud;

import java.io.IOException;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Deletes rows, or large parts of them. Deleting what is not there is not an error. */
public final class RowDeleter {
  private final Table table;

  public RowDeleter(Table table) {
    this.table = table;
  }

  /** Deletes all that one row has in this family. Other rows keep theirs. */
  public void deleteFamily(byte[] key, String family) throws IOException {
    // BEGIN 02.8
    table.delete(new Delete(key).addFamily(Bytes.toBytes(family)));
    // END 02.8
  }

  /** Deletes the row with exactly this key, whatever families the table has. */
  public void deleteRow(byte[] key) throws IOException {
    // BEGIN 02.8
    table.delete(new Delete(key));
    // END 02.8
  }
}
