package hbaselabs.crud;

import hbaselabs.datasets.Weather;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Reads and writes a table of weather that other programs use too.
 *
 * <pre>
 * row key      text, such as Seattle#2012-01-01
 * w:temp_min   a 4-byte int
 * w:weather    text
 * </pre>
 *
 * <p>A row has both of these columns, and may have others.
 */
public final class WeatherLog {
  /**
   * One day.
   *
   * @param tempMin the lowest temperature, in tenths of a degree Celsius
   * @param weather such as "rain"
   */
  public record Day(int tempMin, String weather) {}

  private final Table table;

  public WeatherLog(Table table) {
    this.table = table;
  }

  /** Reads one day. The answer is empty if there is no such row. */
  public Optional<Day> read(String key) throws IOException {
    // BEGIN 02.9
    Result row =
        table.get(
            new Get(Bytes.toBytes(key))
                .addColumn(Weather.W, Weather.TEMP_MIN)
                .addColumn(Weather.W, Weather.WEATHER));
    if (row.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Day(
            Bytes.toInt(row.getValue(Weather.W, Weather.TEMP_MIN)),
            Bytes.toString(row.getValue(Weather.W, Weather.WEATHER))));
    // END 02.9
  }

  /** Writes one day. */
  public void write(String key, Day day) throws IOException {
    // BEGIN 02.9
    table.put(
        new Put(Bytes.toBytes(key))
            .addColumn(Weather.W, Weather.TEMP_MIN, Bytes.toBytes(day.tempMin()))
            .addColumn(Weather.W, Weather.WEATHER, Bytes.toBytes(day.weather())));
    // END 02.9
  }
}
