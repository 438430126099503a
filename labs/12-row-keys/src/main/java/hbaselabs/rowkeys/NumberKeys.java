package hbaselabs.rowkeys;

import hbaselabs.NotDoneYet;

/**
 * Numbers as row keys. Of two numbers of one type, the smaller has the key that HBase sorts first.
 * A key has 1 to 10 bytes, laid out as you like.
 */
public final class NumberKeys {
  private NumberKeys() {}

  /** Encodes any long. */
  public static byte[] ofLong(long number) {
    throw new NotDoneYet("12.1");
  }

  /** Undoes {@link #ofLong}. */
  public static long toLong(byte[] key) {
    throw new NotDoneYet("12.1");
  }

  /** Encodes any double but NaN and -0.0. */
  public static byte[] ofDouble(double number) {
    throw new NotDoneYet("12.1");
  }

  /** Undoes {@link #ofDouble}, exactly. */
  public static double toDouble(byte[] key) {
    throw new NotDoneYet("12.1");
  }
}
