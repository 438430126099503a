package hbaselabs.start;

import org.apache.hadoop.hbase.util.Bytes;

/** A long in the form that HBase's own counters have: 8 bytes, the highest first. */
public final class NumberBytes {
  private NumberBytes() {}

  /** Returns the 8 bytes of the number. */
  public static byte[] encode(long number) {
    // BEGIN 00.3
    return Bytes.toBytes(number);
    // END 00.3
  }

  /** Returns the number in these 8 bytes. */
  public static long decode(byte[] bytes) {
    // BEGIN 00.3
    return Bytes.toLong(bytes);
    // END 00.3
  }
}
