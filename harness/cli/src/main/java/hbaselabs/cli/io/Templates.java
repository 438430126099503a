package hbaselabs.cli.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/**
 * Text resources with {@code @name@} placeholders. Values are not escaped, so they must be trusted.
 */
public final class Templates {
  private Templates() {}

  /** Reads {@code resource}, relative to {@code hbaselabs/cli}, and replaces its placeholders. */
  public static String renderResource(String resource, Map<String, String> values)
      throws IOException {
    String text = IOUtils.resourceToString("/hbaselabs/cli/" + resource, StandardCharsets.UTF_8);
    return replacePlaceholders(text.replace("\r\n", "\n"), values);
  }

  public static String replacePlaceholders(String template, Map<String, String> values) {
    String text = template;
    for (var value : values.entrySet()) {
      text = text.replace("@" + value.getKey() + "@", value.getValue());
    }
    return text;
  }
}
