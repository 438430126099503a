package hbaselabs.cli.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import hbaselabs.cli.CourseFixture;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.testkit.internal.config.Defaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabMetadataTest {
  private static final String TASK = "@Task(number = 1, title = \"One\", points = 2)";

  private static LabMetadata parseFiles(String pom, Map<String, String> tests) {
    return LabMetadata.parse(
        Path.of("pom.xml"), pom, Path.of("test"), new SourceTree(new TreeMap<>(tests)));
  }

  private static LabMetadata parseSource(String source) {
    return parseFiles("", Map.of("java/ATest.java", source));
  }

  private static LabMetadata parsePom(String contents) {
    return parseFiles("<project>" + contents + "</project>", Map.of());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        TASK + " class ATest {}",
        "@Tag(\"slow\") " + TASK + " @Disabled class ATest {}",
        "    " + TASK + "\n    class ATest {}",
        "final " + TASK + " class ATest {}",
        "@hbaselabs.testkit.Task(points = 2, title = \"One\", number = 1) class ATest {}",
        "@Task(number = /* 7 */ 1, // points = 9)\n title = \"One\", points = 2) class ATest {}",
        "@Task(number = 0x1, title = \"O\" + \"ne\", points = 0b10) class ATest {}",
        "@Task(number = 1, title = \"\"\"\n  One\"\"\", points = 2) class ATest {}",
        "/*\n@Task(number = 7, title = \"Old\", points = 7)\n*/\n" + TASK + " class ATest {}",
        TASK + " class ATest { String text = \"\"\"\n@Task(number = 7)\n\"\"\"; }",
        TASK + " class ATest { void test() { not Java } }"
      })
  void readsTaskInAnyLayout(String source) {
    assertThat(parseSource(source).tasks())
        .extracting(
            TaskDeclaration::number,
            TaskDeclaration::title,
            TaskDeclaration::points,
            TaskDeclaration::timeoutSeconds)
        .containsExactly(tuple(1, "One", 2, Defaults.TIMEOUT_SECONDS));
  }

  @Test
  void readsOptionalElements() {
    String source =
        "@Task(number = 3, title = \"a \\\"b\\\")\", points = 0, timeoutSeconds = 1_000, buildsOn = %s) class ATest {}";

    assertThat(parseSource(source.formatted("{1, 2}")).tasks())
        .containsExactly(
            new TaskDeclaration(3, "a \"b\")", 0, List.of(1, 2), 1_000, "java/ATest.java", 1));
    assertThat(parseSource(source.formatted("2")).tasks().getFirst().buildsOn()).containsExactly(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// " + TASK + "\nclass ATest {}",
        "class ATest { String text = \"@Task(number = 1)\"; }",
        "import other.Task; @Task class ATest {}",
        "class ATest { not Java"
      })
  void findsNoTaskWithoutAnnotation(String source) {
    assertThat(parseSource(source).tasks()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "timeoutSeconds|2 * 60",
        "timeoutSeconds|0",
        "points|1.5",
        "points|2L",
        "points|-1",
        "points|MAX_POINTS",
        "number|\"1\"",
        "title|Titles.FIRST",
        "buildsOn|1 + 1"
      })
  void rejectsValueThatIsNotValidLiteral(String element, String value) {
    Map<String, String> others =
        new TreeMap<>(Map.of("number", "3", "title", "\"Three\"", "points", "1"));
    others.remove(element);
    String source =
        "@Task(%s,\n%s = %s) class ATest {}"
            .formatted(others.toString().replaceAll("[{}]", ""), element, value);

    assertThatThrownBy(() -> parseSource(source))
        .isInstanceOf(CommandException.class)
        .hasMessageContainingAll("ATest.java:2", element, "not " + value);
  }

  static Stream<Arguments> listInvalidSources() {
    return Stream.of(
        Arguments.of(TASK + " class ATest {}\n" + TASK + " class BTest {}", "second @Task"),
        Arguments.of(
            "class ATest {\n" + TASK + " class Nested {} }",
            TASK + " must be on the top-level class ATest"),
        Arguments.of("class ATest {}\n" + TASK + " class BTest {}", "top-level class ATest"),
        Arguments.of("\n@Task(number = 1, title = \"One\") class ATest {}", "no value for points"),
        Arguments.of("\n@Task(number = 1, number = 2) class ATest {}", "number = 2"),
        Arguments.of("\n@Task(number = 1, point = 2) class ATest {}", "point = 2"),
        Arguments.of(
            "\n@Task(number = 1, title = \"One\", points = 1 0) class ATest {}", "syntax error"),
        Arguments.of(
            "\n@Task(number = 1, title = \"One\", points = 99999999999) class ATest {}",
            "syntax error"),
        Arguments.of("\n/* " + TASK + " class ATest {}", "syntax error"));
  }

  @ParameterizedTest
  @MethodSource("listInvalidSources")
  void rejectsInvalidAnnotation(String source, String expectedMessage) {
    assertThatThrownBy(() -> parseSource(source))
        .isInstanceOf(CommandException.class)
        .hasMessageContainingAll("ATest.java:2", expectedMessage);
  }

  @Test
  void rejectsRepeatedTaskNumber() {
    var tests =
        Map.of(
            "java/ATest.java",
            TASK + " class ATest {}",
            "java/BTest.java",
            "\n" + TASK + " class BTest {}");

    assertThatThrownBy(() -> parseFiles("", tests))
        .hasMessageContainingAll("BTest.java:2", "number = 1", "ATest.java:1");
  }

  @Test
  void findsSandboxAndDatasetsOnlyInCode() {
    LabMetadata inComment =
        parseSource("/** No Sandbox, and no hbaselabs.datasets.User. */ class ATest {}");
    LabMetadata inCode =
        parseSource(
            "import static hbaselabs.datasets.User.sample; class ATest { Sandbox hbase; hbaselabs.datasets.Route route; }");

    assertThat(inComment.usesCluster()).isFalse();
    assertThat(inComment.datasets()).isEmpty();
    assertThat(inCode.usesCluster()).isTrue();
    assertThat(inCode.datasets()).containsExactly("Route", "User");
  }

  @Test
  void readsPomValuesOnlyOutsideComments() {
    String contents =
        """
        <properties><lab.freshWorker> true </lab.freshWorker></properties>
        <build><plugins><plugin><configuration>
          <outputDirectory>${project.basedir}/target/tools</outputDirectory>
        </configuration></plugin></plugins></build>
        """;

    assertThat(List.of(parsePom(contents), parsePom("<!--" + contents + "-->")))
        .extracting(LabMetadata::requiresFreshWorker, LabMetadata::hasTools)
        .containsExactly(tuple(true, true), tuple(false, false));
  }

  @Test
  void readsClusterPropertiesAndRejectsMalformedEntries() {
    String pom = "<properties><lab.clusterProperties>%s</lab.clusterProperties></properties>";

    assertThat(parsePom(pom.formatted("\n b=x=1,2\r\n\ta=\n")).clusterProperties().formatEntries())
        .isEqualTo("a= b=x=1,2");
    assertThatThrownBy(() -> parsePom(pom.formatted("hbase.quota.enabled = true")))
        .hasMessageContainingAll("pom.xml", "key=value", "'hbase.quota.enabled'");
    assertThatThrownBy(() -> parsePom(pom.formatted("a=${other}"))).hasMessageContaining("literal");
    assertThatThrownBy(() -> parsePom(pom.formatted("a=1 a=2"))).hasMessageContaining("'a' twice");
  }

  @Test
  void rejectsInvalidPom() {
    assertThatThrownBy(() -> parsePom("\n<properties>")).hasMessageContaining("pom.xml:2");
    assertThatThrownBy(
            () -> parsePom("<properties><lab.freshWorker>yes</lab.freshWorker></properties>"))
        .hasMessageContainingAll("lab.freshWorker", "'yes'");
  }

  @Test
  void cacheIsReplacedWhenStaleOrCorrupt(@TempDir Path root) throws IOException {
    var course = new CourseFixture(root);
    String testFile = "labs/01-a/src/test/java/ATest.java";
    AtomicFiles.writeString(course.resolve(testFile), TASK + " class ATest {}");
    assertThat(course.loadCourse().getTask("01.1").points()).isEqualTo(2);

    course.replaceText(testFile, "points = 2", "points = 3");
    assertThat(course.loadCourse().getTask("01.1").points()).isEqualTo(3);

    Path cacheFile =
        root.resolve(course.getOptions().buildDirectory()).resolve("lab-metadata/01-a.json");
    Files.writeString(cacheFile, "{");
    assertThat(course.loadCourse().getTask("01.1").points()).isEqualTo(3);
    assertThat(cacheFile).content().contains("One");
  }
}
