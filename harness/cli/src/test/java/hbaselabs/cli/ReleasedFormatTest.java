package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.grading.Assignment;
import hbaselabs.cli.grading.GradeStore;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.GradingInputs;
import hbaselabs.cli.grading.Policy;
import hbaselabs.cli.grading.report.ReportWriter;
import hbaselabs.cli.handout.HandoutManifest;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.Json;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.progress.ProgressFile;
import hbaselabs.cli.progress.ProgressReader;
import hbaselabs.cli.submission.Roster;
import hbaselabs.cli.submission.Submission;
import hbaselabs.cli.submission.SubmissionManifest;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the files that the released version wrote. */
class ReleasedFormatTest {
  static final Path SAMPLES = CourseFixture.RESOURCES.resolve("format-1");

  @TempDir Path tempDirectory;
  private CourseFixture handout;

  @BeforeEach
  void unzipHandoutWithWorkAndProgress() throws IOException {
    ZipFiles.unzip(SAMPLES.resolve("handout.zip"), tempDirectory);
    handout = new CourseFixture(tempDirectory.resolve("hbase-labs"));
    ZipFiles.unzip(SAMPLES.resolve("submission.zip"), handout.resolve(""));
    AtomicFiles.write(
        handout.resolve(".lab/progress.json"),
        Files.readAllBytes(SAMPLES.resolve("progress.json")));
  }

  @Test
  void statusIsUnchangedBeforeAndAfterProgressIsMigrated() throws Exception {
    String expected = Files.readString(SAMPLES.resolve("status.json"));
    assertThat(handout.runLab("status", "05", "--json").assertSucceeded().stdout())
        .isEqualTo(expected);

    assertThat(handout.runLab("hint", "05.6").stdout())
        .contains("Hint 2 of")
        .doesNotContain("Hint 3 of");

    assertThat(handout.resolve(".lab/progress.json")).content().startsWith("{\"version\":2,");
    assertThat(handout.runLab("status", "05", "--json").assertSucceeded().stdout())
        .isEqualTo(expected);
  }

  @Test
  void migratedFailureKindFollowsStoredStatus() throws IOException {
    var reader = new ProgressReader(new ProgressFile(handout.getOptions(), Assertions::fail));

    assertThat(
            reader.readProgress(handout.loadCourse().selectTasks(List.of("05.1", "05.6", "05.8"))))
        .extracting(progress -> progress.verdict().failures().getFirst().kind())
        .containsExactly(
            FailureKind.NOT_IMPLEMENTED, FailureKind.WRONG_ANSWER, FailureKind.COMPILE_ERROR);
  }

  @Test
  void readsHandoutManifest() throws Exception {
    HandoutManifest manifest = HandoutManifest.read(handout.loadCourse()).orElseThrow();

    assertThat(manifest.labIds()).containsExactly("00-start", "05-paging");
    assertThat(manifest.digests()).containsKey("lab");
    assertThat(handout.runLab("--version").assertSucceeded().stdout())
        .contains("(handout of 2027-01-09T20:41:56Z)");
    assertThat(
            handout
                .runLab("update", SAMPLES.resolve("handout.zip").toString())
                .assertSucceeded()
                .stdout())
        .contains("Updated 0 files");
  }

  @Test
  void readsSubmission() throws IOException {
    Submission submission =
        Submission.extract(
            "student",
            SAMPLES.resolve("submission.zip"),
            handout.loadCourse().labs(),
            tempDirectory);

    assertThat(submission.declaredId()).isEqualTo("95011");
    assertThat(SourceTree.read(submission.root()).files()).hasSize(13);
  }

  @Test
  void submissionManifestKeepsItsKeys() throws IOException {
    String json = Files.readString(handout.resolve("submission.json"));

    assertThat(
            Json.MAPPER.writeValueAsString(Json.MAPPER.readValue(json, SubmissionManifest.class)))
        .isEqualTo(json);
  }

  @Test
  void storedGradesReproduceTheirCsvFile() throws IOException {
    Path directory = tempDirectory.resolve("grades");
    ZipFiles.unzip(SAMPLES.resolve("grades.zip"), directory);
    var store = new GradeStore(directory);
    String expectedCsv =
        Files.readString(directory.resolve("grades.csv"))
            .replace("note\r\n", "note,id,name\r\n")
            .replace("compile\r\n", "compile,,\r\n");
    var assignment = new Assignment(handout.loadCourse().selectLabs("05"), store.resolveSeed(null));

    ReportWriter.writeReports(
        store,
        Gradebook.of(assignment, List.of(store.readResult("95011").orElseThrow())),
        new GradingInputs(Policy.NONE, Roster.NONE, ""));

    assertThat(assignment.seed()).isEqualTo(4242);
    assertThat(Files.readString(directory.resolve("grades.csv"))).isEqualTo(expectedCsv);
    assertThat(directory.resolve("feedback/95011.txt"))
        .content()
        .contains("3 of 23 points", "ColumnPager.java:29");
  }
}
