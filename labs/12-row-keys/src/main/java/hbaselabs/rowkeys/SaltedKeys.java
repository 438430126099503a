package hbaselabs.rowkeys;

import hbaselabs.NotDoneYet;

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
    throw new NotDoneYet("12.4");
  }

  /** Undoes {@link #key}. */
  public String id(byte[] key) {
    throw new NotDoneYet("12.4");
  }

  /** Gives the keys at which to split a new table, so that it has one region for each bucket. */
  public byte[][] splits() {
    throw new NotDoneYet("12.4");
  }
}
