package hbaselabs.paging;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.jspecify.annotations.Nullable;

/** Pages for a web API: each page comes with a token that fetches the next. It keeps no state. */
public final class CursorPager {
  /**
   * One page.
   *
   * @param next the cursor for the next page, or empty if no row follows this page
   */
  public record Page(List<Result> rows, Optional<String> next) {}

  private final Table table;

  public CursorPager(Table table) {
    this.table = table;
  }

  /**
   * Reads one page, in key order. A cursor is not empty, and has only letters, digits and {@code
   * -_.~}, so it can go in a URL as it is.
   *
   * @param cursor null for the first page, or an earlier page's {@link Page#next}: this page then
   *     holds the rows that now follow that page's last row
   * @param size the maximum number of rows on the page; at least 1
   */
  public Page page(@Nullable String cursor, int size) throws IOException {
    throw new NotDoneYet("05.5");
  }
}
