package hbaselabs.paging;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Airport;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.jspecify.annotations.Nullable;

/** Pages the airports of one state. See {@link Airport} for the table. */
public final class AirportPager {
  private final Table table;

  public AirportPager(Table table) {
    this.table = table;
  }

  /**
   * Reads one page of whole rows whose {@code info:state} is exactly this state, in key order. The
   * page is short only if no more such rows follow. A row with no state is in no state.
   *
   * @param start no row of the page is before this key; null or empty means the first row
   * @param size the maximum number of rows on the page; at least 1
   */
  public List<Result> page(String state, byte @Nullable [] start, int size) throws IOException {
    throw new NotDoneYet("05.7");
  }
}
