package hbaselabs.throughput;

import java.io.IOException;
import java.util.function.Consumer;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;

/** Reads a table of any size in a fixed amount of memory. The Table is the caller's. */
public final class SteadyReader {
  private final Table table;

  public SteadyReader(Table table) {
    this.table = table;
  }

  /**
   * Gives each whole row to {@code action}, in key order. The rows may be tiny, large, or both.
   *
   * @param replySize about how many bytes one reply should bring; never have more than three times
   *     this fetched ahead of {@code action}
   */
  public void forEach(long replySize, Consumer<Result> action) throws IOException {
    // BEGIN 14.3
    // With no caching set, a reply holds as many rows as fit in this size.
    Scan scan = new Scan().setMaxResultSize(replySize);
    try (ResultScanner scanner = table.getScanner(scan)) {
      for (Result row = scanner.next(); row != null; row = scanner.next()) {
        action.accept(row);
      }
    }
    // END 14.3
  }
}
