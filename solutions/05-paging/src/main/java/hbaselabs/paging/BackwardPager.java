package hbaselabs.paging;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;

/** Serves the "previous page" button. */
public final class BackwardPager {
  private final Table table;

  public BackwardPager(Table table) {
    this.table = table;
  }

  /**
   * Reads the rows just before a key, in ascending order like any other page. The page is short, or
   * empty, where the table begins.
   *
   * @param first the first key of the page that the user is on; that row may be gone by now
   * @param size the maximum number of rows on the page; at least 1
   */
  public List<Result> before(byte[] first, int size) throws IOException {
    // BEGIN 05.6
    // A reversed scan starts at its high end.
    Scan scan = new Scan().withStartRow(first, false).setReversed(true).setLimit(size);
    List<Result> page = new ArrayList<>();
    try (ResultScanner scanner = table.getScanner(scan)) {
      scanner.forEach(page::add);
    }
    return page.reversed();
    // END 05.6
  }
}
