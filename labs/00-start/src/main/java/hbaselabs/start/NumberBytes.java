package hbaselabs.start;

import hbaselabs.NotDoneYet;

/** A long in the form that HBase's own counters have: 8 bytes, the highest first. */
public final class NumberBytes {
  private NumberBytes() {}

  /** Returns the 8 bytes of the number. */
  public static byte[] encode(long number) {
    throw new NotDoneYet("00.3");
  }

  /** Returns the number in these 8 bytes. */
  public static long decode(byte[] bytes) {
    throw new NotDoneYet("00.3");
  }
}
