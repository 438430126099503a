package hbaselabs.rowkeys;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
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

  // BEGIN 12.3 helper
  private static final byte[] VALUE = Bytes.toBytes("v");
  // END 12.3

  private final Table table;

  public SensorLog(Table table) {
    this.table = table;
  }

  /** Stores readings, which can come in any order. */
  public void store(List<Reading> readings) throws IOException {
    // BEGIN 12.3
    table.put(
        readings.stream()
            .map(reading ->
                new Put(buildKey(reading)).addColumn(D, VALUE, Bytes.toBytes(reading.value())))
            .toList());
    // END 12.3
  }

  /**
   * Reads a sensor's latest readings, newest first.
   *
   * @param count the most to return; at least 1
   */
  public List<Reading> latest(String sensor, int count) throws IOException {
    // BEGIN 12.3
    Scan scan = new Scan().setStartStopRowForPrefixScan(buildPrefix(sensor)).setLimit(count);
    List<Reading> readings = new ArrayList<>();
    try (ResultScanner scanner = table.getScanner(scan)) {
      for (Result row : scanner) {
        byte[] key = row.getRow();
        Instant at =
            Instant.ofEpochMilli(reverseTimestamp(Bytes.toLong(key, key.length - Long.BYTES)));
        readings.add(new Reading(sensor, at, Bytes.toInt(row.getValue(D, VALUE))));
      }
    }
    return readings;
    // END 12.3
  }

  // BEGIN 12.3 helper
  private static byte[] buildKey(Reading reading) {
    return Bytes.add(
        buildPrefix(reading.sensor()),
        Bytes.toBytes(reverseTimestamp(reading.at().toEpochMilli())));
  }

  private static byte[] buildPrefix(String sensor) {
    return Bytes.toBytes(sensor + "#");
  }

  /** Makes later times smaller, and is its own inverse. */
  private static long reverseTimestamp(long millis) {
    return Long.MAX_VALUE - millis;
  }
  // END 12.3
}
