package hbaselabs.crud;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/** Reads one row at a time. */
public final class RowReader {
  private final Table table;

  public RowReader(Table table) {
    this.table = table;
  }

  /** Reads the whole row with exactly this key. The answer is empty if there is no such row. */
  public Optional<Result> row(byte[] key) throws IOException {
    throw new NotDoneYet("02.3");
  }

  /** Reads one family of the row. The answer is empty if the row has no cell in that family. */
  public Optional<Result> family(byte[] key, String family) throws IOException {
    throw new NotDoneYet("02.3");
  }
}
