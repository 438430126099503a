package hbaselabs.crud;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Table;

/** Deletes rows, or large parts of them. Deleting what is not there is not an error. */
public final class RowDeleter {
  private final Table table;

  public RowDeleter(Table table) {
    this.table = table;
  }

  /** Deletes all that one row has in this family. Other rows keep theirs. */
  public void deleteFamily(byte[] key, String family) throws IOException {
    throw new NotDoneYet("02.8");
  }

  /** Deletes the row with exactly this key, whatever families the table has. */
  public void deleteRow(byte[] key) throws IOException {
    throw new NotDoneYet("02.8");
  }
}
