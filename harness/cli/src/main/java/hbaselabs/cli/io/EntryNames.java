package hbaselabs.cli.io;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.binary.Hex;

/** Decodes file names so that distinct names stay distinct: invalid bytes become {@code %XX}. */
public final class EntryNames {
  /** Matches the bytes that {@link #decode} escaped. */
  public static final Pattern ESCAPED_BYTES = Pattern.compile("%[89A-F]\\p{XDigit}(?:%5C)?");

  /** In GBK and Shift JIS, the second byte of a character can be that of a backslash. */
  private static final Pattern NON_ASCII = Pattern.compile("[\\x80-\\xFF][\\x80-\\xFF\\\\]?");

  private EntryNames() {}

  /** Decodes each segment separately, so that a directory has one name in all of its entries. */
  static String decode(byte[] path, Charset charset) {
    return Stream.of(new String(path, StandardCharsets.ISO_8859_1).split("/", -1))
        .map(segment -> decodeSegment(segment, charset))
        .collect(Collectors.joining("/"));
  }

  private static String decodeSegment(String latin1, Charset charset) {
    try {
      return charset
          .newDecoder()
          .decode(ByteBuffer.wrap(latin1.getBytes(StandardCharsets.ISO_8859_1)))
          .toString();
    } catch (CharacterCodingException _) {
      return NON_ASCII
          .matcher(latin1)
          .replaceAll(match ->
              Hex.encodeHexString(match.group().getBytes(StandardCharsets.ISO_8859_1), false)
                  .replaceAll("..", "%$0"));
    }
  }
}
