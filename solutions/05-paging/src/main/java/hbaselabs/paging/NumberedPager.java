package hbaselabs.paging;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.FirstKeyOnlyFilter;
import org.apache.hadoop.hbase.filter.KeyOnlyFilter;

/** Serves "page 7, 10 to a page", with numbers as they come from a web form. */
public final class NumberedPager {
  public static final int SMALLEST_SIZE = 3;
  public static final int LARGEST_SIZE = 15;
  public static final int DEFAULT_SIZE = 5;

  private final Table table;

  public NumberedPager(Table table) {
    this.table = table;
  }

  /**
   * Reads one page of whole rows, in key order. A page past the end is empty.
   *
   * @param number counts from 1; anything below 1 means the first page
   * @param size rows to a page; anything outside 3 to 15 means 5
   */
  public List<Result> page(int number, int size) throws IOException {
    // BEGIN 05.4
    int pageSize = size < SMALLEST_SIZE || size > LARGEST_SIZE ? DEFAULT_SIZE : size;
    long offset = (Math.max(number, 1) - 1L) * pageSize;
    Optional<byte[]> start = findKeyAt(offset);
    return start.isPresent() ? new Pager(table).page(start.get(), pageSize) : List.of();
    // END 05.4
  }

  // BEGIN 05.4 helper
  /**
   * Returns the key of the row at the zero-based {@code index}, or empty if there is no such row.
   */
  private Optional<byte[]> findKeyAt(long index) throws IOException {
    // HBase has no OFFSET. The earlier rows must be counted, but their keys are enough for that.
    Scan scan =
        new Scan()
            .setFilter(new FilterList(new FirstKeyOnlyFilter(), new KeyOnlyFilter()))
            .setLimit(Math.clamp(index + 1, 1, Integer.MAX_VALUE));
    try (ResultScanner keys = table.getScanner(scan)) {
      long currentIndex = 0;
      for (Result key : keys) {
        if (currentIndex++ == index) {
          return Optional.of(key.getRow());
        }
      }
    }
    return Optional.empty();
  }
  // END 05.4
}
