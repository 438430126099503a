package hbaselabs.filters;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Weather;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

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
    throw new NotDoneYet("04.4");
  }
}
