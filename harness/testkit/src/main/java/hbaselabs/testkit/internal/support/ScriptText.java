package hbaselabs.testkit.internal.support;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Decodes scripts. */
public final class ScriptText {
  private ScriptText() {}

  /** Decodes UTF-8, and removes a byte-order mark and each CR before an LF. */
  public static String decode(byte[] bytes) {
    return new String(bytes, UTF_8).replaceFirst("\\A\uFEFF", "").replace("\r\n", "\n");
  }
}
