package hbaselabs.paging;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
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
    throw new NotDoneYet("05.6");
  }
}
