package hbaselabs.start;

import org.apache.hadoop.hbase.util.Bytes;

/** The order in which a table keeps its rows. */
public final class KeyOrder {
  private KeyOrder() {}

  /**
   * Compares two row keys as HBase does. Keys need not be text.
   *
   * @return a negative number if {@code left} comes first, a positive one if {@code right} does,
   *     and 0 if they are the same key
   */
  public static int compare(byte[] left, byte[] right) {
    // BEGIN 00.4
    return Bytes.compareTo(left, right);
    // END 00.4
  }
}
