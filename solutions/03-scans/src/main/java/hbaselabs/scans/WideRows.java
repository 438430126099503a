package hbaselabs.scans;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 03.7
    Scan scan = new Scan().setBatch(MOST_CELLS);
    List<Total> totals = new ArrayList<>();
    try (ResultScanner scanner = table.getScanner(scan)) {
      for (Result batch : scanner) {
        String key = Bytes.toString(batch.getRow());
        int columnCount = batch.size();
        long sum = 0;
        for (Cell cell : batch.rawCells()) {
          sum += Bytes.toInt(CellUtil.cloneValue(cell));
        }
        // The batches of a row are consecutive, and only the key shows where it ends.
        if (!totals.isEmpty() && totals.getLast().key().equals(key)) {
          Total subtotal = totals.removeLast();
          columnCount += subtotal.columns();
          sum += subtotal.sum();
        }
        totals.add(new Total(key, columnCount, sum));
      }
    }
    return totals;
    // END 03.7
  }
}
