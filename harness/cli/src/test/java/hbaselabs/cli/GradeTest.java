package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

class GradeTest {
  @TempDir Path tempDirectory;
  private CourseFixture course;

  @BeforeEach
  void copyCourse() throws Exception {
    course = CourseFixture.createIn(tempDirectory);
  }

  static boolean isSandboxAvailable() throws Exception {
    return new ProcessBuilder("sh", "-c", "bwrap --unshare-all --ro-bind / / true")
            .start()
            .waitFor()
        == 0;
  }

  /** Submits a copy of the whole course, and then restores the solutions for the next student. */
  private void addSubmission(String student) throws IOException {
    FileUtils.copyDirectory(
        course.resolve("").toFile(),
        tempDirectory.resolve("class").resolve(student).resolve("work").toFile());
    course.copySolutions("Twice", "Quadruple", "Negative");
  }

  private void allowApi(String rule) throws IOException {
    Files.writeString(course.resolve("labs/01-sums/src/test/allowlist.txt"), rule);
  }

  private CommandResult runGrade(String... options) throws Exception {
    return runGradeUnchecked(options).assertSucceeded();
  }

  private CommandResult runGradeUnchecked(String... options) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("grade", "../class", "--out", "../grades"));
    Collections.addAll(arguments, options);
    if (!isSandboxAvailable()) {
      arguments.add("--no-sandbox");
    }
    return course.runLab(arguments.toArray(String[]::new));
  }

  private List<String> readGrades() throws IOException {
    return Files.readAllLines(tempDirectory.resolve("grades/grades.csv"));
  }

  @Test
  void assignsPointsOrNoteToEachKindOfSubmission() throws Exception {
    addSubmission("untouched");
    addSubmission("李明");
    addSubmission("=1+1<b>");
    course.runLab("reset", "01");
    course.copySolutions("Twice");
    addSubmission("half");
    course.writeMethodBody("Twice", "return;");
    addSubmission("uncompilable");
    course.writeMethodBody("Quadruple", "while (true) {}");
    addSubmission("looping");
    course.writeMethodBody("Quadruple", "System.exit(0); return 0;");
    addSubmission("exiting");
    course.writeMethodBody("Negative", "return " + -new Random(1).nextInt(3, 1_000_000) + ";");
    course.runLab("test", "01.3").assertSucceeded();
    addSubmission("memorising");
    Files.write(
        course.getSourceFile("Negative"),
        ("// 李明\n" + Files.readString(course.getSourceFile("Negative")))
            .getBytes(Charset.forName("GBK")));
    addSubmission("gbk");
    Files.writeString(
        course.getSourceFile("Negative"),
        "\uFEFF" + Files.readString(course.getSourceFile("Negative")));
    addSubmission("bom");
    course.writeMethodBody("Negative", "return 0;");
    addSubmission("tests-edited");
    Files.writeString(
        tempDirectory.resolve(
            "class/tests-edited/work/labs/01-sums/src/test/java/sums/NegativeTest.java"),
        "");
    Files.writeString(tempDirectory.resolve("class/corrupt.zip"), "PK and no more");

    runGrade("--labs", "01");

    assertThat(readGrades())
        .satisfiesExactly(
            row -> assertThat(row).isEqualTo("\uFEFFstudent,01-sums,total,max,note,id,name"),
            row -> assertThat(row).isEqualTo("'=1+1<b>,6,6,6,,,"),
            row -> assertThat(row).isEqualTo("bom,6,6,6,,,"),
            row -> assertThat(row).startsWith("corrupt,,,6,").contains("ungraded", "corrupt"),
            row -> assertThat(row).startsWith("exiting,4,4,6,").contains("System.exit"),
            row -> assertThat(row).startsWith("gbk,6,6,6,").contains("GBK"),
            row -> assertThat(row).isEqualTo("half,1,1,6,,,"),
            row ->
                assertThat(row).startsWith("looping,4,4,6,").contains("Quadruple.java:5 timed out"),
            row -> assertThat(row).isEqualTo("memorising,3,3,6,,,"),
            row -> assertThat(row).startsWith("tests-edited,3,3,6,"),
            row ->
                assertThat(row)
                    .startsWith("uncompilable,3,3,6,")
                    .contains("Twice.java:5 does not compile"),
            row -> assertThat(row).isEqualTo("untouched,0,0,6,,,"),
            row -> assertThat(row).isEqualTo("李明,6,6,6,,,"));
    assertThat(tempDirectory.resolve("grades/feedback/memorising.txt"))
        .content()
        .contains("0/3  01.3", "Multiply by -1.", "./lab test 01.3 --seed ");
    assertThat(tempDirectory.resolve("grades/report.html"))
        .content()
        .contains("=1+1&lt;b&gt;", "Multiply by -1.")
        .doesNotContain("<b>", "was skipped");
    assertThat(tempDirectory.resolve("grades/feedback/half.txt"))
        .content()
        .contains("Not done.")
        .doesNotContain("skipped");

    List<String> firstRunRows = readGrades();
    assertThat(runGrade("--labs", "01").stderr()).contains("0/0");
    assertThat(runGrade("--labs", "01", "--student", "half").stderr()).contains("1/1 half");
    assertThat(readGrades()).isEqualTo(firstRunRows);
  }

  @Test
  void droppedTableAffectsOnlyItsOwnSubmission() throws Exception {
    course.writeMethodBody(
        "RowCheck",
        "try (var admin = connection.getAdmin()) { admin.disableTable(name); admin.deleteTable(name); } return true;");
    addSubmission("dropping");
    course.copySolutions("RowCheck");
    addSubmission("perfect");
    FileUtils.copyDirectory(
        tempDirectory.resolve("class/dropping").toFile(),
        tempDirectory.resolve("class/then-dropping").toFile());

    runGrade("--labs", "02");

    assertThat(readGrades())
        .endsWith("dropping,0,0,10,,,", "perfect,10,10,10,,,", "then-dropping,0,0,10,,,");
  }

  @Test
  void skippedTaskAndWorkerCrashLeavePointsBlank() throws Exception {
    course.replaceText(
        "labs/01-sums/src/test/java/sums/NegativeTest.java",
        "@Test",
        "@Test @org.junit.jupiter.api.Disabled(\"needs YARN\")");
    course.copySolutions("Twice", "Quadruple", "Negative");
    addSubmission("skipped");
    allowApi("allow java.lang.Runtime# halt");
    course.writeMethodBody("Twice", "Runtime.getRuntime().halt(9); return 0;");
    addSubmission("crashed");

    var result = runGradeUnchecked("--labs", "01");

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(readGrades().subList(1, 3))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("crashed,,,6,").contains("ungraded", "code 9"),
            row ->
                assertThat(row)
                    .startsWith("skipped,,,6,")
                    .contains("ungraded", "01.3", "needs YARN"));
    assertThat(tempDirectory.resolve("grades/feedback/skipped.txt"))
        .content()
        .contains("? of 6", "1/1  01.1", "?/3  01.3");
    assertThat(tempDirectory.resolve("grades/results")).doesNotExist();
  }

  @Test
  @EnabledIf("isSandboxAvailable")
  void sandboxHidesSolutionsSubmissionsResultsAndNetwork() throws Exception {
    try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String anyHiddenPathExists =
          Stream.of(
                  course.resolve("solutions"),
                  course.getSourceFile("Twice"),
                  tempDirectory.resolve("class"),
                  tempDirectory.resolve("grades/grading.json"),
                  CourseFixture.HOME.resolve("solutions"))
              .map(path -> "new java.io.File(\"" + path + "\").exists()")
              .collect(Collectors.joining(" || "));
      course.writeMethodBody("Twice", "return " + anyHiddenPathExists + " ? 0 : number * 2;");
      course.writeMethodBody(
          "Negative",
          "try (var s = new java.net.Socket(\"127.0.0.1\", %d)) { return 0; } catch (Exception e) { return -number; }"
              .formatted(server.getLocalPort()));
      allowApi("allow java.io.File java.net.Socket");
      addSubmission("curious");

      runGrade("--labs", "01");
    }

    assertThat(readGrades()).endsWith("curious,4,4,6,,,");
  }

  @Test
  void rejectsGradingWithoutSandbox() throws Exception {
    addSubmission("anyone");
    ProcessBuilder command = course.buildLabCommand("grade", "../class", "--out", "../grades");
    command.environment().put("PATH", tempDirectory.toString());

    var result = CommandResult.run(command);

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stderr()).contains("bubblewrap", "--no-sandbox");
    assertThat(tempDirectory.resolve("grades")).doesNotExist();
  }
}
