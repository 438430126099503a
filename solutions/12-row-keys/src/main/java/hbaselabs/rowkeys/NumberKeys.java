package hbaselabs.rowkeys;

import org.apache.hadoop.hbase.util.Bytes;

/**
 * Numbers as row keys. Of two numbers of one type, the smaller has the key that HBase sorts first.
 * A key has 1 to 10 bytes, laid out as you like.
 */
public final class NumberKeys {
  private NumberKeys() {}

  /** Encodes any long. */
  public static byte[] ofLong(long number) {
    // BEGIN 12.1
    // HBase compares bytes without sign. Flipping the sign bit puts the negative numbers first.
    return Bytes.toBytes(number ^ Long.MIN_VALUE);
    // END 12.1
  }

  /** Undoes {@link #ofLong}. */
  public static long toLong(byte[] key) {
    // BEGIN 12.1
    return Bytes.toLong(key) ^ Long.MIN_VALUE;
    // END 12.1
  }

  /** Encodes any double but NaN and -0.0. */
  public static byte[] ofDouble(double number) {
    // BEGIN 12.1
    return ofLong(invertIfNegative(Double.doubleToLongBits(number)));
    // END 12.1
  }

  /** Undoes {@link #ofDouble}, exactly. */
  public static double toDouble(byte[] key) {
    // BEGIN 12.1
    return Double.longBitsToDouble(invertIfNegative(toLong(key)));
    // END 12.1
  }

  // BEGIN 12.1 helper
  /** A double is a sign and a magnitude, so the bits of negative ones sort in reverse. */
  private static long invertIfNegative(long bits) {
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }
  // END 12.1
}
