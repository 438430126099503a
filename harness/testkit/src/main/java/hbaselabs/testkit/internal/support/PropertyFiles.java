package hbaselabs.testkit.internal.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** Reads the testkit's {@code .properties} resources. */
public final class PropertyFiles {
  private PropertyFiles() {}

  public static Map<String, String> load(String fileName) throws IOException {
    var properties = new Properties();
    properties.load(new StringReader(IOUtils.resourceToString("/hbaselabs/" + fileName, UTF_8)));
    return properties.stringPropertyNames().stream()
        .collect(Collectors.toMap(key -> key, properties::getProperty));
  }
}
