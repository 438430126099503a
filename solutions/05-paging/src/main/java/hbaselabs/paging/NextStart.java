package hbaselabs.paging;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.jspecify.annotations.Nullable;

/** Finds where the next page begins. */
public final class NextStart {
  private final Table table;

  public NextStart(Table table) {
    this.table = table;
  }

  /**
   * Finds a start for the page that follows this one, so that no row is repeated or skipped.
   *
   * @param start where this page begins; null or empty means the first row
   * @param size the maximum number of rows on this page; at least 1
   * @return a key to give to {@link Pager#page}, or empty if no row follows this page
   */
  public Optional<byte[]> after(byte @Nullable [] start, int size) throws IOException {
    // BEGIN 05.3
    List<Result> rows = new Pager(table).page(start, size + 1);
    return rows.size() > size ? Optional.of(rows.getLast().getRow()) : Optional.empty();
    // END 05.3
  }
}
