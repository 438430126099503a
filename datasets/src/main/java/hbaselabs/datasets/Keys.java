package hbaselabs.datasets;

import java.util.HexFormat;
import java.util.List;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.util.Bytes;

/** Row keys that break code which treats a key as a String. HBase sorts keys as unsigned bytes. */
public final class Keys {
  private static final int MAX_LENGTH = 8;

  private Keys() {}

  /** Returns the same edge cases every time: distinct, never empty, and in HBase's order. */
  public static List<byte[]> awkward() {
    return List.of(
        parseHex("00"), // the smallest key there is
        parseHex("0000"),
        encodeUtf8("a"), // a prefix of the next keys
        parseHex("6100"), // "a" and 0x00: no key fits between "a" and this one
        parseHex("610000"),
        parseHex("6101"),
        encodeUtf8("a b+c/d=?&"), // not safe in a URL
        encodeUtf8("aa"),
        encodeUtf8("ab"),
        encodeUtf8("abc"),
        parseHex("61ff"), // "a" and 0xFF: adding 1 to the last byte overflows
        parseHex("61ff00"),
        parseHex("61ffff"),
        encodeUtf8("b"), // the first key after all that start with "a"
        encodeUtf8("row10"), // before "row2"
        encodeUtf8("row2"),
        parseHex("7f"), // the largest Java byte
        parseHex("80"), // negative as a Java byte, and not valid UTF-8
        parseHex("81"), // turns into the same String as 0x80
        parseHex("c328"), // an invalid UTF-8 sequence
        parseHex("e4b8"), // the first two of the three bytes of the next key
        encodeUtf8("中"),
        encodeUtf8("中文"),
        encodeUtf8("李明"),
        parseHex("fbffbf"), // "+/+/" in plain Base64
        parseHex("ff"), // no key comes after all that start with this one
        parseHex("ff00"),
        parseHex("ffff"));
  }

  /**
   * Returns random keys of 1 to 8 bytes: distinct, and in HBase's order. The same seed and count
   * give the same keys.
   */
  public static List<byte[]> binary(RandomGenerator random, int count) {
    SyntheticData.requireNonNegativeCount(count);
    var keys = new TreeSet<byte[]>(Bytes.BYTES_COMPARATOR);
    while (keys.size() < count) {
      var key = new byte[random.nextInt(1, MAX_LENGTH + 1)];
      random.nextBytes(key);
      keys.add(key);
    }
    return List.copyOf(keys);
  }

  private static byte[] encodeUtf8(String text) {
    return Bytes.toBytes(text);
  }

  private static byte[] parseHex(String digits) {
    return HexFormat.of().parseHex(digits);
  }
}
