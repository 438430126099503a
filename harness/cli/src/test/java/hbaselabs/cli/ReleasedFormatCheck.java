package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.io.AtomicFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Uses the files that the released version wrote, with the real launcher and a real cluster. */
@Timeout(900)
class ReleasedFormatCheck {
  private static final Path SAMPLES = ReleasedFormatTest.SAMPLES;

  @TempDir Path tempDirectory;

  private static ProcessBuilder buildLabCommand(Path root, String... arguments) {
    return CommandResult.buildCommand(
        root, Stream.concat(Stream.of("bash", "lab"), Stream.of(arguments)).toArray(String[]::new));
  }

  private static CommandResult runLab(Path root, String... arguments) throws Exception {
    return CommandResult.run(buildLabCommand(root, arguments));
  }

  @Test
  void generatedLabPassesVerify() throws Exception {
    ZipFiles.unzip(SAMPLES.resolve("new-lab.zip"), tempDirectory);

    assertThat(
            new CourseFixture(tempDirectory)
                .runLab("verify", "20", "--drift")
                .assertSucceeded()
                .stdout())
        .contains("2 of 2 mistakes caught, 3 of 3 alternatives accepted");
  }

  @Test
  void labWithEachDocumentedNamePassesVerify() throws Exception {
    FileUtils.copyDirectory(
        CourseFixture.RESOURCES.resolve("documented-lab").toFile(), tempDirectory.toFile());
    var course = new CourseFixture(tempDirectory);
    course.runLab("sync").assertSucceeded();

    assertThat(course.runLab("verify", "--drift").assertSucceeded().stdout())
        .contains("4 of 4 mistakes caught, 3 of 3 alternatives accepted");
  }

  @Test
  void handoutUpdatesItselfAndThenBuildsAndRuns() throws Exception {
    ZipFiles.unzip(SAMPLES.resolve("handout.zip"), tempDirectory);
    Path root = tempDirectory.resolve("hbase-labs");
    ZipFiles.unzip(SAMPLES.resolve("submission.zip"), root);
    AtomicFiles.write(
        root.resolve(".lab/progress.json"), Files.readAllBytes(SAMPLES.resolve("progress.json")));
    String newHandout = tempDirectory.resolve("new.zip").toString();
    runLab(CourseFixture.HOME, "handout", "--labs", "00,05", "--out", newHandout).assertSucceeded();

    runLab(root, "update", newHandout).assertSucceeded();

    assertThat(runLab(root, "--version").assertSucceeded().stdout()).contains("handout of");
    for (String command : List.of("status", "test")) {
      assertThat(runLab(root, command, "05", "--json").parseStatuses())
          .contains(
              Map.entry("05.1", "todo"),
              Map.entry("05.2", "passed"),
              Map.entry("05.6", "failed"),
              Map.entry("05.8", "broken"));
    }
  }

  @Test
  void submissionGetsSamePointsInReleasedOutputDirectory() throws Exception {
    Path uploads = Files.createDirectory(tempDirectory.resolve("class"));
    Files.copy(SAMPLES.resolve("submission.zip"), uploads.resolve("95011.zip"));
    Path grades = tempDirectory.resolve("grades");
    ZipFiles.unzip(SAMPLES.resolve("grades.zip"), grades);
    ProcessBuilder grade =
        buildLabCommand(
            CourseFixture.HOME,
            "grade",
            uploads.toString(),
            "--out",
            grades.toString(),
            "--labs",
            "05");
    if (!GradeTest.isSandboxAvailable()) {
      grade.command().add("--no-sandbox");
    }

    CommandResult.run(grade).assertSucceeded();

    assertThat(Files.readAllLines(grades.resolve("grades.csv")))
        .endsWith("95011,3,3,23,ColumnPager.java:29 does not compile,95011,");
    assertThat(grades.resolve("feedback/95011.txt")).content().contains("--seed 4242", "Not done.");
  }
}
