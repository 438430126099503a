package hbaselabs.rowkeys;

import hbaselabs.NotDoneYet;

/**
 * Row keys made of three parts, laid out as you like. They sort by artist, then by album, then by
 * number. Two texts compare as their UTF-8 bytes do.
 */
public final class TrackKeys {
  /**
   * One track of an album.
   *
   * @param artist any text without the character U+0000; it may be empty
   * @param album the same
   * @param number zero or more
   */
  public record Track(String artist, String album, int number) {}

  private TrackKeys() {}

  /** Makes a key, at most 16 bytes longer than the UTF-8 of the two texts. */
  public static byte[] encode(Track track) {
    throw new NotDoneYet("12.2");
  }

  /** Undoes {@link #encode}. */
  public static Track decode(byte[] key) {
    throw new NotDoneYet("12.2");
  }

  /** Gives the bytes with which this artist's keys begin, and no other artist's. */
  public static byte[] prefixOf(String artist) {
    throw new NotDoneYet("12.2");
  }
}
