package hbaselabs.rowkeys;

import hbaselabs.NotDoneYet;
import java.time.Instant;
import org.apache.hadoop.hbase.client.Scan;

/**
 * Row keys for electricity meters, laid out as you like. Meters are numbered in order from 0, and
 * all report at the same moments. Times are whole milliseconds, in 1970 or later.
 *
 * <p>The table exists. Its 8 regions share the first byte evenly: they begin at {@code \x00},
 * {@code \x20}, {@code \x40} and so on, up to {@code \xE0}.
 */
public final class MeterKeys {
  private MeterKeys() {}

  /** Gives the key for one reading: at most 24 bytes, and different for each meter and time. */
  public static byte[] key(int meter, Instant at) {
    throw new NotDoneYet("12.6");
  }

  /**
   * Describes a scan that finds exactly one meter's readings in a period, oldest first.
   *
   * @param from the first millisecond of the period
   * @param to the first millisecond after it; later than {@code from}
   */
  public static Scan between(int meter, Instant from, Instant to) {
    throw new NotDoneYet("12.6");
  }
}
