package hbaselabs.paging;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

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
    throw new NotDoneYet("05.4");
  }
}
