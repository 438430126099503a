package hbaselabs.filters;

import java.io.IOException;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.ColumnPrefixFilter;
import org.apache.hadoop.hbase.filter.ColumnRangeFilter;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Reads part of a wide row. The table has one family, a row for each location, and a column for
 * each day, with a qualifier such as {@code 2012-01-31}. Both methods give an empty Result where
 * there is no such row or no such column.
 */
public final class DayColumns {
  private final Table table;

  public DayColumns(Table table) {
    this.table = table;
  }

  /** Reads the location's columns whose qualifier begins with {@code prefix}, such as a month. */
  public Result startingWith(String location, String prefix) throws IOException {
    // BEGIN 04.5
    var filter = new ColumnPrefixFilter(Bytes.toBytes(prefix));
    return table.get(new Get(Bytes.toBytes(location)).setFilter(filter));
    // END 04.5
  }

  /**
   * Reads the location's columns from {@code first} to {@code last}, both included.
   *
   * @param last not before {@code first}; neither has to be a column
   */
  public Result between(String location, String first, String last) throws IOException {
    // BEGIN 04.5
    var filter = new ColumnRangeFilter(Bytes.toBytes(first), true, Bytes.toBytes(last), true);
    return table.get(new Get(Bytes.toBytes(location)).setFilter(filter));
    // END 04.5
  }
}
