package hbaselabs.scans;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Table;

/** Adds up rows that may be too wide to hold in memory. Every value is a 4-byte int. */
public final class WideRows {
  /** No Result may hold more cells than this. */
  public static final int MOST_CELLS = 50;

  /** One row: its key as text, how many columns it has, and the sum of their values. */
  public record Total(String key, int columns, long sum) {}

  private final Table table;

  public WideRows(Table table) {
    this.table = table;
  }

  /** Gives one total for each row of the table, in key order. */
  public List<Total> totals() throws IOException {
    throw new NotDoneYet("03.7");
  }
}
