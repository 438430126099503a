package hbaselabs.rowkeys;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Stores readings so that a sensor's latest are cheap to read. The table has one family, {@code d},
 * which keeps one version. Keys and columns are yours to design. Keep nothing in fields but the
 * table.
 */
public final class SensorLog {
  /**
   * One reading. A sensor has at most one for each millisecond.
   *
   * @param sensor letters, digits and {@code -}
   * @param at whole milliseconds, in 1970 or later
   */
  public record Reading(String sensor, Instant at, int value) {}

  public static final byte[] D = Bytes.toBytes("d");

  private final Table table;

  public SensorLog(Table table) {
    this.table = table;
  }

  /** Stores readings, which can come in any order. */
  public void store(List<Reading> readings) throws IOException {
    throw new NotDoneYet("12.3");
  }

  /**
   * Reads a sensor's latest readings, newest first.
   *
   * @param count the most to return; at least 1
   */
  public List<Reading> latest(String sensor, int count) throws IOException {
    throw new NotDoneYet("12.3");
  }
}
