package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class WatchTest {
  private CourseFixture course;
  private Process watch;
  private BufferedReader watchOutput;

  @BeforeEach
  void copyCourse(@TempDir Path tempDirectory) throws Exception {
    course = CourseFixture.createIn(tempDirectory);
  }

  @AfterEach
  void stopWatch() throws InterruptedException {
    watch.destroy();
    watch.waitFor();
  }

  private void startWatch(String lab) throws IOException {
    watch =
        course
            .buildLabCommand("watch", lab, "--json")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    watch.getOutputStream().close();
    watchOutput = watch.inputReader(StandardCharsets.UTF_8);
    assertThat(CommandResult.parseStatuses(watchOutput.readLine()).values()).containsOnly("todo");
  }

  private String saveAndAwaitResult(String className, String body) throws IOException {
    course.writeMethodBody(className, body);
    return watchOutput.readLine();
  }

  @Test
  void rerunsDependentTasksOnEachSave() throws Exception {
    startWatch("01");

    assertThat(CommandResult.parseStatuses(saveAndAwaitResult("Twice", "return number * 2;")))
        .containsEntry("01.1", "passed");
    assertThat(
            CommandResult.parseStatuses(
                saveAndAwaitResult("Quadruple", "return Twice.of(number) * 2;")))
        .containsEntry("01.2", "passed");

    // The same size and timestamp, as on a file system that stores whole seconds.
    FileTime time = Files.getLastModifiedTime(course.getSourceFile("Twice"));
    course.writeMethodBody("Twice", "return number * 3;");
    Files.setLastModifiedTime(course.getSourceFile("Twice"), time);
    assertThat(CommandResult.parseStatuses(watchOutput.readLine()))
        .containsEntry("01.1", "failed")
        .containsEntry("01.2", "failed");
  }

  @Test
  void recoversFromFatalErrorsInStudentCode() throws Exception {
    Map<String, String> expectedMessageByCode = new LinkedHashMap<>();
    expectedMessageByCode.put("while (true) {}", "Timed out after 4 seconds");
    expectedMessageByCode.put("System.exit(0); return 0;", "called System.exit");
    expectedMessageByCode.put(
        "var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[1 << 24]);",
        "ran out of memory");
    expectedMessageByCode.put(
        "while (true) System.out.println(\"x\".repeat(999));", "printed over 5 million");
    expectedMessageByCode.put("return of(number);", "The stack overflowed");
    startWatch("01");

    for (var testCase : expectedMessageByCode.entrySet()) {
      String verdict = saveAndAwaitResult("Negative", testCase.getKey());
      assertThat(CommandResult.parseStatuses(verdict)).containsEntry("01.3", "failed");
      assertThat(verdict).contains(testCase.getValue());
      assertThat(CommandResult.parseStatuses(saveAndAwaitResult("Negative", "return -number;")))
          .containsEntry("01.3", "passed");
    }
  }

  @Test
  void survivesClosedConnectionAndLeavesNoWorkerWhenKilled() throws Exception {
    startWatch("02");

    assertThat(saveAndAwaitResult("RowCheck", "connection.close(); return true;"))
        .contains("closed the Connection");
    course.copySolutions("RowCheck");
    assertThat(CommandResult.parseStatuses(watchOutput.readLine())).containsEntry("02.1", "passed");

    List<ProcessHandle> workers = watch.descendants().toList();
    assertThat(workers).isNotEmpty();
    watch.destroyForcibly();
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> workers.stream().allMatch(worker -> worker.info().arguments().isEmpty()));
  }
}
