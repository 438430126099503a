package hbaselabs.rowkeys;

import org.apache.hadoop.hbase.util.Bytes;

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

  // BEGIN 12.2 helper
  /** No text holds this byte, and it sorts before all others, so "A" comes before "A B". */
  private static final byte TERMINATOR = 0;

  // END 12.2

  private TrackKeys() {}

  /** Makes a key, at most 16 bytes longer than the UTF-8 of the two texts. */
  public static byte[] encode(Track track) {
    // BEGIN 12.2
    return Bytes.add(
        encodeTerminated(track.artist()),
        encodeTerminated(track.album()),
        Bytes.toBytes(track.number()));
    // END 12.2
  }

  /** Undoes {@link #encode}. */
  public static Track decode(byte[] key) {
    // BEGIN 12.2
    // The number can hold zero bytes, so it is found by its width and not by splitting.
    int numberOffset = key.length - Integer.BYTES;
    int artistEnd = Bytes.indexOf(key, TERMINATOR);
    int albumOffset = artistEnd + 1;
    return new Track(
        Bytes.toString(key, 0, artistEnd),
        Bytes.toString(key, albumOffset, numberOffset - 1 - albumOffset),
        Bytes.toInt(key, numberOffset));
    // END 12.2
  }

  /** Gives the bytes with which this artist's keys begin, and no other artist's. */
  public static byte[] prefixOf(String artist) {
    // BEGIN 12.2
    return encodeTerminated(artist);
    // END 12.2
  }

  // BEGIN 12.2 helper
  private static byte[] encodeTerminated(String text) {
    return Bytes.add(Bytes.toBytes(text), new byte[] {TERMINATOR});
  }
  // END 12.2
}
