package hbaselabs.rowkeys;

import java.time.Instant;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.MD5Hash;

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
    // BEGIN 12.6
    byte[] id = Bytes.toBytes(meter);
    // The hash excludes the time, so that a meter's readings stay contiguous.
    byte[] hashPrefix = Bytes.head(Bytes.fromHex(MD5Hash.getMD5AsHex(id)), 2);
    return Bytes.add(hashPrefix, id, Bytes.toBytes(at.toEpochMilli()));
    // END 12.6
  }

  /**
   * Describes a scan that finds exactly one meter's readings in a period, oldest first.
   *
   * @param from the first millisecond of the period
   * @param to the first millisecond after it; later than {@code from}
   */
  public static Scan between(int meter, Instant from, Instant to) {
    // BEGIN 12.6
    return new Scan().withStartRow(key(meter, from)).withStopRow(key(meter, to));
    // END 12.6
  }
}
