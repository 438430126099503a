package hbaselabs.crud;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Table;

/** Deletes single columns. */
public final class ColumnDeleter {
  private final Table table;

  public ColumnDeleter(Table table) {
    this.table = table;
  }

  /** Deletes one column of one row, so that no read finds it. A missing column is not an error. */
  public void delete(byte[] key, String family, String qualifier) throws IOException {
    throw new NotDoneYet("02.7");
  }
}
