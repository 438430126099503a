package hbaselabs.paging;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.jspecify.annotations.Nullable;

/** Pages a table that has one region, in the way that most tutorials teach: with a PageFilter. */
public final class ClassicPager {
  private final Table table;

  public ClassicPager(Table table) {
    this.table = table;
  }

  /**
   * Reads one page, in key order. It is short, or empty, where the table ends.
   *
   * @param start the page begins at this key, or at the next one if there is no such row; null or
   *     empty means the first row
   * @param size the maximum number of rows on the page; at least 1
   */
  public List<Result> page(byte @Nullable [] start, int size) throws IOException {
    throw new NotDoneYet("05.1");
  }
}
