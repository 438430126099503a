package hbaselabs.versions;

import static hbaselabs.versions.Products.INFO;
import static hbaselabs.versions.Products.PRICE;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Reports the prices that were set in a period, for all products. */
public final class PriceChanges {
  /** One version of one product's {@code info:price}. */
  public record Change(String product, Instant at, String amount) {}

  private final Table table;

  public PriceChanges(Table table) {
    this.table = table;
  }

  /**
   * Finds every price set in a period: in key order, and newest first for each product.
   *
   * @param from the first millisecond of the period
   * @param to the first millisecond after it; later than {@code from}
   */
  public List<Change> between(Instant from, Instant to) throws IOException {
    // BEGIN 10.3
    Scan scan =
        new Scan()
            .addColumn(INFO, PRICE)
            .setTimeRange(from.toEpochMilli(), to.toEpochMilli())
            .readAllVersions();
    List<Change> changes = new ArrayList<>();
    try (ResultScanner scanner = table.getScanner(scan)) {
      for (Result row : scanner) {
        for (Cell cell : row.rawCells()) {
          changes.add(
              new Change(
                  Bytes.toString(row.getRow()),
                  Instant.ofEpochMilli(cell.getTimestamp()),
                  Bytes.toString(CellUtil.cloneValue(cell))));
        }
      }
    }
    return changes;
    // END 10.3
  }
}
