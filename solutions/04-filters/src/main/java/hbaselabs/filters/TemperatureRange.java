package hbaselabs.filters;

import hbaselabs.datasets.Weather;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.SingleColumnValueFilter;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Finds days by {@code w:temp_min}: a 4-byte int, in tenths of a degree. See {@link Weather} for
 * the table.
 */
public final class TemperatureRange {
  private final Table table;

  public TemperatureRange(Table table) {
    this.table = table;
  }

  /**
   * Reads the whole rows whose lowest temperature is from {@code low} to {@code high}, both
   * included, in key order. A day with no such reading is in no range.
   *
   * @param low any int
   * @param high any int that is not below {@code low}
   */
  public List<Result> between(int low, int high) throws IOException {
    // BEGIN 04.4
    // As unsigned bytes, ints sort 0 … MAX_VALUE, MIN_VALUE … -1. So a range that crosses zero is
    // the two ends of that order.
    boolean crossesZero = low < 0 && high >= 0;
    var range =
        new FilterList(
            crossesZero ? FilterList.Operator.MUST_PASS_ONE : FilterList.Operator.MUST_PASS_ALL,
            createTempMinFilter(CompareOperator.GREATER_OR_EQUAL, low),
            createTempMinFilter(CompareOperator.LESS_OR_EQUAL, high));
    return Scans.readAll(table, new Scan().setFilter(range));
    // END 04.4
  }

  // BEGIN 04.4 helper
  private static Filter createTempMinFilter(CompareOperator operator, int bound) {
    var filter =
        new SingleColumnValueFilter(Weather.W, Weather.TEMP_MIN, operator, Bytes.toBytes(bound));
    filter.setFilterIfMissing(true);
    return filter;
  }
  // END 04.4
}
