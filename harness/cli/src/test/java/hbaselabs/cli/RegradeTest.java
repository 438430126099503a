package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs of {@code grade} into an output directory that already has results. */
class RegradeTest {
  @TempDir Path tempDirectory;
  private CourseFixture course;

  @BeforeEach
  void copyCourse() throws Exception {
    course = CourseFixture.createIn(tempDirectory);
  }

  private CommandResult submitWork(String path) throws Exception {
    return course.runLab("submit", "--out", "../" + path).assertSucceeded();
  }

  private CommandResult runGrade(String input, String... options) throws Exception {
    List<String> arguments =
        new ArrayList<>(List.of("grade", "../" + input, "--out", "../grades", "--labs", "01"));
    Collections.addAll(arguments, options);
    if (!GradeTest.isSandboxAvailable()) {
      arguments.add("--no-sandbox");
    }
    return course.runLab(arguments.toArray(String[]::new)).assertSucceeded();
  }

  private List<String> readRows() throws IOException {
    return Files.readAllLines(tempDirectory.resolve("grades/grades.csv")).stream().skip(1).toList();
  }

  @Test
  void partialRunsKeepOtherRowsAndEditedFeedback() throws Exception {
    submitWork("class/7001.zip");
    course.copySolutions("Twice");
    submitWork("class/7002.zip");
    submitWork("late/7003.zip");
    Files.writeString(tempDirectory.resolve("roster.csv"), "ID,Name\n7001,Al\n7002,Bo\n7003,Cy\n");
    runGrade("class", "--roster", "../roster.csv");
    Path feedback = Files.writeString(tempDirectory.resolve("grades/feedback/7002.txt"), "Edited");

    runGrade("late");
    runGrade("class", "--roster", "../roster.csv");

    assertThat(readRows())
        .containsExactly("7001,0,0,6,,7001,Al", "7002,1,1,6,,7002,Bo", "7003,1,1,6,,7003,Cy");

    runGrade("class", "--student", "7001", "--seed", "5");

    assertThat(readRows().get(1)).startsWith("7002,1,1,6,").contains("outdated");
    assertThat(feedback).hasContent("Edited");

    runGrade("class");

    assertThat(feedback).content().contains("1 of 6 points");
    try (var files = Files.walk(tempDirectory.resolve("grades/earlier"))) {
      assertThat(files.filter(file -> file.endsWith("7002.txt")))
          .singleElement()
          .satisfies(copy -> assertThat(copy).hasContent("Edited"));
    }

    Files.writeString(
        course.resolve("labs/01-sums/pom.xml"), "<project><version>2</version></project>");

    assertThat(runGrade("class").stderr()).contains("2/2");
  }

  @Test
  void storedResultOfFormat1KeepsItsRowAndFeedback() throws Exception {
    ZipFiles.unzip(
        ReleasedFormatTest.SAMPLES.resolve("grades.zip"), tempDirectory.resolve("grades"));
    submitWork("late/7001.zip");

    runGrade("late");

    // Its verdicts are for another lab, so its points for this one are unknown.
    assertThat(readRows().getLast()).startsWith("95011,,,6,").contains("outdated");
    assertThat(tempDirectory.resolve("grades/feedback/95011.txt")).content().contains("3 of 23");
  }

  @Test
  void hugeFailureMessageIsAbbreviated() throws Exception {
    course.writeMethodBody("Twice", "throw new AssertionError(\"x\".repeat(25 << 20));");
    course.copySolutions("Negative");
    submitWork("class/7001.zip");

    runGrade("class");

    assertThat(readRows()).singleElement().asString().startsWith("7001,3,3,6,");
    for (String name : List.of("results/7001.json", "feedback/7001.txt", "report.html")) {
      assertThat(Files.size(tempDirectory.resolve("grades").resolve(name))).isLessThan(50_000);
    }
  }

  @Test
  void submitWarnsOfWhatGradeWouldReadDifferently() throws Exception {
    course.copySolutions("Twice");
    assertThat(submitWork("a.zip").stderr()).doesNotContain("Warning");
    Path source = course.getSourceFile("Twice");
    Files.writeString(
        source.resolveSibling("Twice2.java"),
        Files.readString(source).replace("return", "return 1 +"));

    assertThat(submitWork("a.zip").stderr()).contains("no grade", "Twice.java", "Twice2.java");
  }
}
