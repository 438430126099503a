package hbaselabs.paging;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.client.Table;

/** Pages through the columns of one row, for rows too wide to fetch whole. */
public final class ColumnPager {
  private final Table table;

  public ColumnPager(Table table) {
    this.table = table;
  }

  /**
   * Reads one page of a family's columns, in qualifier order, with the newest cell of each. It is
   * short, or empty, where the family ends, and empty if there is no such row.
   *
   * @param from the page begins at this qualifier, or at the next one if there is no such column;
   *     empty means the first column
   * @param size the maximum number of columns on the page; at least 1
   */
  public List<Cell> page(byte[] row, byte[] family, byte[] from, int size) throws IOException {
    throw new NotDoneYet("05.8");
  }
}
