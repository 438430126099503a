package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import hbaselabs.cli.io.Json;
import hbaselabs.cli.terminal.LineWrapper;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code explain}, a passing task's cost, and what the code prints. */
@Timeout(600)
class ExplainTest {
  private CourseFixture course;

  @BeforeEach
  void copyCourse(@TempDir Path tempDirectory) throws Exception {
    course = CourseFixture.createIn(tempDirectory);
  }

  @Test
  void showsCallsRegionsAndTotalsWithFailingTestLast() throws Exception {
    new LetterTask(course)
        .writeAnswer(
            "try (var admin = connection.getAdmin()) { admin.getDescriptor(name); } "
                + "try (var table = connection.getTable(name)) { table.get(new Get(new byte[] {1}).addFamily(new byte[] {'g'})); } "
                + "catch (org.apache.hadoop.hbase.regionserver.NoSuchColumnFamilyException _) {} "
                + "System.out.println(\"\\033[2Jstop=\" + stop + \"李\".repeat(99)); "
                + LetterTask.FULL_SCAN);

    CommandResult result = course.runLab("explain", "02.2");

    assertThat(result.exitCode()).as(result.stderr()).isEqualTo(1);
    assertThat(result.stdout().replaceAll(" +", " "))
        .containsSubsequence(
            "✓ All rows",
            "✗ A range",
            "Letters.java:8",
            "describe 'letters'",
            "get 'letters', \"\\x01\", {COLUMNS => ['g']}",
            "✗ NoSuchColumnFamilyException",
            "Letters.java:8 3 RPCs, 4 rows read, 4 returned\n scan 'letters'\n",
            "'letters' has 3 regions",
            "┌ (start) ██░ 3 2\n ├ m █ 1 1\n └ x █ 1 1",
            "your code budget reference",
            "rows read 5 2 1 ✗ over budget",
            "stop=b")
        .doesNotContain("stop=~", "\033", "lab_");
    assertThat(result.stdout().lines())
        .allMatch(line -> new AttributedString(line).columnLength() < 80);
    assertThat(course.resolve(".lab/progress.json")).doesNotExist();
  }

  @Test
  void drawsStoreFilesAndServerSideTotals() throws Exception {
    new LetterTask(course)
        .writeAnswer(
            "try (var admin = connection.getAdmin()) { admin.flush(name); } "
                + LetterTask.RIGHT_ANSWER);

    String output = course.runLab("explain", "02.2").stdout();

    assertThat(output.replaceAll(" +", " "))
        .containsPattern("'letters' has [\\d,]+ bytes on disk")
        .containsPattern(
            "region m, family f bytes blocks read\n ├ MemStore 0\n └ file 1 █+ [\\d,]+ 1")
        .containsPattern("└ file 1 ░+ [\\d,]+ untouched")
        .containsSubsequence("store files touched 3", "blocks read 3", "bytes flushed");
    assertThat(output.lines()).allMatch(line -> new AttributedString(line).columnLength() < 80);
  }

  @Test
  void explainsRepetitionThatFailedAndOmitsReferenceInHandout() throws Exception {
    new LetterTask(course)
        .writeAnswer(LetterTask.RIGHT_ANSWER + " catch (java.io.IOException _) { return 0; }");
    FileUtils.deleteDirectory(course.resolve("solutions").toFile());

    JsonNode report = Json.MAPPER.readTree(course.runLab("explain", "02.2", "--json").stdout());

    assertThat(report.path("status").asString()).isEqualTo("failed");
    JsonNode test = report.at("/tests/0");
    assertThat(test.path("variation").asString()).isEqualTo("a call fails");
    assertThat(test.at("/calls/0/sourceLocation").asString())
        .isEqualTo("labs/02-rows/src/main/java/rows/Letters.java:8");
    assertThat(test.at("/calls/0/error").asString()).contains("The test made this call fail");
    assertThat(test.path("referenceCost").isNull()).isTrue();
    assertThat(test.at("/tables/0/regions/1").toString())
        .isEqualTo(
            """
            {"startKey":"m","regionCount":1,"touched":false,"rowsRead":0,"rowsReturned":0,"mutations":0}\
            """);
  }

  @Test
  void explainsTasksWithNoTrace() throws Exception {
    assertThat(course.runLab("explain", "01.1").stdout()).contains("· 01.1", "not done");
    course.writeMethodBody("Twice", "return number *;");
    assertThat(course.runLab("explain", "01.1").stdout()).contains("Twice.java:", "no trace");
    course.copySolutions("Twice");
    assertThat(course.runLab("explain", "01.1").assertSucceeded().stdout())
        .contains("no call to HBase");
  }

  @Test
  void storesCostOfPassingTaskAndExplainsItInWatchMode() throws Exception {
    // The catch block makes the testkit repeat each test, which must not change the cost.
    new LetterTask(course)
        .writeAnswer(
            LetterTask.RIGHT_ANSWER
                + " catch (java.io.IOException e) { throw new java.io.UncheckedIOException(e); }");
    Path output = course.resolve("watch.txt");
    Process watch = course.buildLabCommand("watch", "02.2").redirectOutput(output.toFile()).start();
    try {
      watch.getOutputStream().write('e');
      watch.getOutputStream().flush();
      await()
          .atMost(WatchProcess.TIMEOUT)
          .untilAsserted(() ->
              assertThat(Files.readString(output).replaceAll(" +", " "))
                  .containsSubsequence(
                      "Cost: 4 RPCs, 5 rows read, 5 returned",
                      "e explain",
                      "scan 'letters', {STOPROW => 'b'}",
                      "├ m untouched",
                      "rows read 1 2 1"));
    } finally {
      watch.destroy();
      watch.waitFor();
    }

    JsonNode tasks =
        Json.MAPPER.readTree(course.runLab("status", "02", "--json").stdout()).at("/labs/0/tasks");
    assertThat(tasks.at("/1/cost/rowsRead").asLong()).isEqualTo(5);
    assertThat(tasks.get(0).has("cost")).isFalse();
  }

  @Test
  void keepsVerdictOnScreenHoweverMuchIsPrinted() throws Exception {
    String printing =
        "for (int i = 0; i < 200; i++) System.out.println(\"line \" + i + \" x\".repeat(i * 9)); ";
    course.writeMethodBody("Twice", printing + "return 1;");

    String output = course.runLab("test", "01.1").stdout();
    assertThat(output)
        .startsWith("✗ 01.1")
        .contains("Your code printed (the first", "line 0", "Expected");
    assertThat(LineWrapper.countRows(output, 80)).isLessThan(24);

    course.writeMethodBody("Twice", printing + "return number * 2;");
    assertThat(course.runLab("test", "01.1").assertSucceeded().stdout()).doesNotContain("line 0");
  }
}
