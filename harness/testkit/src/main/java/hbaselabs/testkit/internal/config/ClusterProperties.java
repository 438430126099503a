package hbaselabs.testkit.internal.config;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.InputSource;

/** The properties of HBase and Hadoop that one lab sets on its mini-cluster. */
public record ClusterProperties(SortedMap<String, String> values) {
  public static final ClusterProperties NONE = parse("");

  /**
   * Parses {@code key=value} entries that white space separates.
   *
   * @throws IllegalArgumentException if an entry has another form, or repeats a key
   */
  public static ClusterProperties parse(String text) {
    SortedMap<String, String> values = new TreeMap<>();
    for (String entry : text.isBlank() ? new String[0] : text.strip().split("\\s+")) {
      String[] parts = entry.split("=", 2);
      if (parts.length < 2 || parts[0].isEmpty() || entry.contains("${")) {
        throw new IllegalArgumentException(
            "%s: expected a literal key=value with no spaces, actual '%s'."
                .formatted(LabProperty.CLUSTER_PROPERTIES.getKey(), entry));
      }
      if (values.put(parts[0], parts[1]) != null) {
        throw new IllegalArgumentException(
            "%s sets '%s' twice.".formatted(LabProperty.CLUSTER_PROPERTIES.getKey(), parts[0]));
      }
    }
    return new ClusterProperties(values);
  }

  /**
   * Returns this JVM's. An IDE passes no property, but runs a test in its lab's directory, where
   * the POM is.
   */
  public static ClusterProperties readCurrent() throws IOException {
    Optional<String> text = LabProperty.CLUSTER_PROPERTIES.read();
    return text.isPresent() ? parse(text.get()) : readPom(Path.of("pom.xml"));
  }

  /** Returns the properties in {@code pomFile}; none if it does not exist. */
  private static ClusterProperties readPom(Path pomFile) throws IOException {
    if (!Files.exists(pomFile)) {
      return NONE;
    }
    try (InputStream pom = Files.newInputStream(pomFile)) {
      return parse(
          XPathFactory.newDefaultInstance()
              .newXPath()
              .evaluate(
                  "/*/*[local-name()='properties']/*[local-name()='%s']"
                      .formatted(LabProperty.CLUSTER_PROPERTIES.getKey()),
                  new InputSource(pom)));
    } catch (XPathExpressionException e) {
      throw new IOException(pomFile + " is not valid XML", e);
    }
  }

  /** Returns the text that {@link #parse} reads, on one line. */
  public String formatEntries() {
    return values.entrySet().stream().map(Map.Entry::toString).collect(Collectors.joining(" "));
  }

  /** Returns the JVM flag that gives these properties to a mini-cluster. */
  public String toFlag() {
    return LabProperty.CLUSTER_PROPERTIES.toFlag(formatEntries());
  }
}
