package hbaselabs.testkit;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/** Converts bytes to and from the notation of HBase's shell, where {@code \xFF} is one byte. */
public final class Shell {
  private static final Pattern PRINTABLE_AND_NOT_ASCII =
      Pattern.compile("(?=.*\\P{ASCII})[\\p{L}\\p{N}\\p{P} ]+");
  private static final int MAX_SHOWN_BYTES = 60;

  private Shell() {}

  /** Encodes text as UTF-8, with each {@code \xNN} as that byte: {@code key("a\\xFF")}. */
  public static byte[] key(String text) {
    return Bytes.toBytesBinary(new String(Bytes.toBytes(text), StandardCharsets.ISO_8859_1));
  }

  /** Builds a Put from columns and their values: {@code put("rk01", "info:name", "Li", …)}. */
  public static Put put(String key, String... columnsAndValues) {
    var put = new Put(key(key));
    for (int i = 0; i < columnsAndValues.length; i += 2) {
      String[] column = columnsAndValues[i].split(":", 2);
      put.addColumn(key(column[0]), key(column[1]), key(columnsAndValues[i + 1]));
    }
    return put;
  }

  /**
   * Formats bytes as the shell does, truncated if long. Printable non-ASCII text is appended
   * decoded.
   */
  public static String show(byte[] bytes) {
    if (bytes.length > MAX_SHOWN_BYTES) {
      return "%s… (%d bytes)"
          .formatted(Bytes.toStringBinary(bytes, 0, MAX_SHOWN_BYTES), bytes.length);
    }
    String text = Bytes.toString(bytes);
    String escaped = Bytes.toStringBinary(bytes);
    return PRINTABLE_AND_NOT_ASCII.matcher(text).matches() ? escaped + " (" + text + ")" : escaped;
  }
}
