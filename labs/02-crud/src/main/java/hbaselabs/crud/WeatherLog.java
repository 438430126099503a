package hbaselabs.crud;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Table;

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
    throw new NotDoneYet("02.9");
  }

  /** Writes one day. */
  public void write(String key, Day day) throws IOException {
    throw new NotDoneYet("02.9");
  }
}
