package hbaselabs.cli.grading.report;

import hbaselabs.cli.io.Templates;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The style sheet or the script of the report. A page embeds it, and its Content Security Policy
 * allows nothing else.
 */
public record InlineResource(String text) {
  public static final InlineResource STYLE = read("report.css");
  public static final InlineResource SCRIPT = read("report.js");
  public static final String CONTENT_SECURITY_POLICY =
      "default-src 'none'; base-uri 'none'; form-action 'none'; style-src %s; script-src %s"
          .formatted(STYLE.formatHashSource(), SCRIPT.formatHashSource());

  private static InlineResource read(String name) {
    try {
      return new InlineResource(Templates.renderResource("grading/report/" + name, Map.of()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String formatHashSource() {
    return "'sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(text)) + "'";
  }
}
