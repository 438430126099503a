package hbaselabs.rowkeys;

import java.util.stream.IntStream;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Spreads ids that arrive in order, such as {@code order-000123}, over the regions of a table. The
 * layout of a key is yours. Every client makes its own SaltedKeys, and all must agree.
 */
public final class SaltedKeys {
  private final int buckets;

  /** Takes the number of buckets, from 2 to 16. */
  public SaltedKeys(int buckets) {
    this.buckets = buckets;
  }

  /**
   * Gives the row key for an id, which is any text. It is at most 8 bytes longer than the id's
   * UTF-8.
   */
  public byte[] key(String id) {
    // BEGIN 12.4
    // String.hashCode is the same in every JVM. It can be negative, and so can a remainder from %.
    int bucket = Math.floorMod(id.hashCode(), buckets);
    return Bytes.add(encodeSalt(bucket), Bytes.toBytes(id));
    // END 12.4
  }

  /** Undoes {@link #key}. */
  public String id(byte[] key) {
    // BEGIN 12.4
    return Bytes.toString(key, 1, key.length - 1);
    // END 12.4
  }

  /** Gives the keys at which to split a new table, so that it has one region for each bucket. */
  public byte[][] splits() {
    // BEGIN 12.4
    // The first region begins at the empty key, and needs no split.
    return IntStream.range(1, buckets).mapToObj(SaltedKeys::encodeSalt).toArray(byte[][]::new);
    // END 12.4
  }

  // BEGIN 12.4 helper
  private static byte[] encodeSalt(int bucket) {
    return new byte[] {(byte) bucket};
  }
  // END 12.4
}
