package hbaselabs.scans;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Table;

/** Counts rows without fetching them. */
public final class RowCount {
  private final Table table;

  public RowCount(Table table) {
    this.table = table;
  }

  /** Counts the rows of the table, whatever families and columns each has. */
  public long count() throws IOException {
    throw new NotDoneYet("03.6");
  }
}
