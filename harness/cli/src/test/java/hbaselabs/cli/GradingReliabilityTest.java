package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import hbaselabs.cli.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A grade depends on the submission alone, and not on what happens to the machine. */
@Timeout(300)
class GradingReliabilityTest {

  @TempDir Path tempDirectory;
  private CourseFixture course;

  @BeforeEach
  void createSolvedCourse() throws Exception {
    course = CourseFixture.createIn(tempDirectory);
    course.copySolutions("Twice", "Quadruple", "Negative");
  }

  private Path addSubmission(String student) throws IOException {
    Path upload = tempDirectory.resolve("class").resolve(student);
    FileUtils.copyDirectory(course.resolve("labs").toFile(), upload.resolve("labs").toFile());
    return upload;
  }

  private ProcessBuilder buildGradeCommand() {
    return course.buildLabCommand(
        "grade", "../class", "--out", "../grades", "--labs", "01", "--no-sandbox");
  }

  private List<String> readGrades() throws IOException {
    return Files.readAllLines(tempDirectory.resolve("grades/grades.csv"));
  }

  private static Stream<ProcessHandle> findWorkersOf(Process grader, String student) {
    return grader
        .children()
        .filter(
            worker -> worker.info().commandLine().orElse("").contains("logs/" + student + ".log"));
  }

  @Test
  void retriesTaskWhoseWorkerWasKilled() throws Exception {
    addSubmission("killed");
    Process grader = buildGradeCommand().start();

    await()
        .atMost(Duration.ofMinutes(2))
        .pollInterval(Duration.ofMillis(10))
        .until(() -> findWorkersOf(grader, "killed").findFirst(), Optional::isPresent)
        .orElseThrow()
        .destroyForcibly();

    assertThat(grader.waitFor()).isZero();
    assertThat(readGrades().getLast()).startsWith("killed,6,6,6,,");
  }

  @Test
  void leavesGradeBlankWhenEveryWorkerIsKilled() throws Exception {
    addSubmission("killed");
    Process grader = buildGradeCommand().start();

    await()
        .atMost(Duration.ofMinutes(2))
        .pollInterval(Duration.ofMillis(10))
        .until(() -> {
          findWorkersOf(grader, "killed").forEach(ProcessHandle::destroyForcibly);
          return !grader.isAlive();
        });

    assertThat(grader.exitValue()).isEqualTo(1);
    assertThat(readGrades().getLast()).startsWith("killed,,,6,").contains("ungraded");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void stopsSubmissionThatStartsTooManyThreads() throws Exception {
    course.writeMethodBody(
        "Negative",
        "for (int i = 0; i < 2_500; i++) { new Thread(() -> { try { Thread.sleep(60_000); } catch (InterruptedException e) {} }).start(); }"
            + " try { Thread.sleep(60_000); } catch (InterruptedException e) {} return -number;");
    addSubmission("threads");

    CommandResult.run(buildGradeCommand());

    assertThat(readGrades().getLast()).startsWith("threads,,,6,").contains("2,000 threads");
  }

  @Test
  void refusesToGradeWhenReferenceSolutionFails() throws Exception {
    addSubmission("right");
    course.replaceText(
        "labs/01-sums/src/test/java/sums/TwiceTest.java", "number * 2", "number * 3");

    var result = CommandResult.run(buildGradeCommand());

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stderr()).contains("reference solution of 01.1");
    assertThat(tempDirectory.resolve("grades/grades.csv")).doesNotExist();
    assertThat(tempDirectory.resolve("grades/results/right.json")).doesNotExist();
  }

  @Test
  void writesGradescopeResultsAsTasksFinish() throws Exception {
    course.writeMethodBody("Quadruple", "while (true) {}");
    Path results = tempDirectory.resolve("results.json");
    FileUtils.deleteDirectory(course.resolve("labs/02-rows").toFile());
    Process grader =
        course
            .buildLabCommand("gradescope", addSubmission("looping").toString(), results.toString())
            .start();

    await().atMost(Duration.ofMinutes(2)).until(() -> Files.exists(results));

    assertThat(results).content().contains("01.1", "not your final score").doesNotContain("01.2");
    assertThat(grader.waitFor()).isZero();
    assertThat(Json.MAPPER.readTree(results).path("score").asInt()).isEqualTo(4);
  }
}
