package hbaselabs.cli.course;

import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.testkit.internal.config.ClusterProperties;
import hbaselabs.testkit.internal.config.LabProperty;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The values in one {@code pom.xml}, without inheritance, profiles or interpolation. */
public final class Pom {
  private final Path file;
  private final Element project;

  private Pom(Path file, Element project) {
    this.file = file;
    this.project = project;
  }

  public static Pom read(Path file) {
    return parse(file, SourceTree.readText(file));
  }

  /** Treats empty {@code text} as a POM with no values. */
  static Pom parse(Path file, String text) {
    String xml =
        text.isEmpty() ? "<project/>" : text.substring(SourceTree.hasByteOrderMark(text) ? 1 : 0);
    try {
      var factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      DocumentBuilder parser = factory.newDocumentBuilder();
      // The default error handler also prints each error.
      parser.setErrorHandler(new DefaultHandler());
      return new Pom(
          file, parser.parse(new InputSource(new StringReader(xml))).getDocumentElement());
    } catch (SAXParseException e) {
      throw CommandException.forLine(file, e.getLineNumber(), "invalid XML: " + e.getMessage());
    } catch (ParserConfigurationException | SAXException | IOException e) {
      throw new IllegalStateException("Could not parse " + file, e);
    }
  }

  public Optional<String> findVersion() {
    return findValues("version").findFirst();
  }

  /** Returns false if the property is not set. */
  boolean getBooleanProperty(String name) {
    String value = findValues("properties", name).findFirst().orElse("false");
    if (!value.equals("true") && !value.equals("false")) {
      throw new CommandException(
          "%s: %s must be true or false, not '%s'."
              .formatted(DisplayText.formatPath(file), name, value));
    }
    return Boolean.parseBoolean(value);
  }

  ClusterProperties getClusterProperties() {
    try {
      return ClusterProperties.parse(
          findValues("properties", LabProperty.CLUSTER_PROPERTIES.getKey()).findFirst().orElse(""));
    } catch (IllegalArgumentException e) {
      throw new CommandException(DisplayText.formatPath(file) + ": " + e.getMessage());
    }
  }

  /** Returns each {@code outputDirectory} in the configuration of a plugin. */
  List<String> findPluginOutputDirectories() {
    return streamElements(project.getElementsByTagName("plugin"))
        .flatMap(plugin -> streamElements(plugin.getElementsByTagName("outputDirectory")))
        .map(element -> element.getTextContent().strip())
        .toList();
  }

  /** Returns the text of the elements at {@code path}, which starts below {@code project}. */
  private Stream<String> findValues(String... path) {
    Stream<Element> elements = Stream.of(project);
    for (String tagName : path) {
      elements =
          elements
              .flatMap(parent -> streamElements(parent.getChildNodes()))
              .filter(child -> child.getTagName().equals(tagName));
    }
    return elements.map(element -> element.getTextContent().strip());
  }

  private static Stream<Element> streamElements(NodeList nodes) {
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(Element.class::isInstance)
        .map(Element.class::cast);
  }
}
