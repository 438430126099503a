package hbaselabs.cli.grading;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.submission.Identity;
import hbaselabs.cli.submission.Lateness;
import hbaselabs.cli.submission.Roster;
import hbaselabs.cli.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowHistoryTest {
  @TempDir Path outputDirectory;

  private Submission createSubmission(String student, String id, String digest) {
    return new Submission(new Identity(student, id, ""), "", outputDirectory, digest, List.of());
  }

  /** Merges the rows of one run, and stores a result for each. */
  private List<Submission> mergeRows(String input, Submission... submissions) throws IOException {
    var store = new GradeStore(outputDirectory);
    var history = new RowHistory(store, Roster.NONE, Path.of(input));
    List<Submission> rows = history.mergeRows(List.of(submissions), _ -> false);
    history.writeRows();
    for (Submission row : rows) {
      store.writeResult(GradeResult.ofUngraded(row.student(), List.of()));
    }
    return rows;
  }

  @Test
  void namesakeInLaterInputGetsItsOwnRowInEveryRun() throws IOException {
    mergeRows("class", createSubmission("liming", "41", "a"));

    for (String digest : List.of("b", "b", "c")) {
      assertThat(mergeRows("late", createSubmission("liming", "42", digest)))
          .extracting(Submission::student)
          .containsExactly("liming", "liming_42");
    }
  }

  @Test
  void laterWorkReplacesItsStudentsRowWithANote() throws IOException {
    mergeRows("class", createSubmission("7001", "7001", "a"));

    assertThat(mergeRows("late", createSubmission("7001_final", "7001", "b")))
        .singleElement()
        .satisfies(
            row -> assertThat(row.notes()).containsExactly("replaces different work in class"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", ""})
  void firstDownloadReplacesLaterWorkOnlyOnceItChanges(String firstDigest) throws IOException {
    mergeRows("class", createSubmission("7001", "7001", firstDigest));
    mergeRows("late", createSubmission("7001_final", "7001", "b"));
    mergeRows("later", createSubmission("7001", "7001", "c"));

    assertThat(mergeRows("class", createSubmission("7001", "7001", firstDigest)))
        .extracting(Submission::digest)
        .containsExactly("c");
    assertThat(mergeRows("class", createSubmission("7001", "7001", "d")))
        .extracting(Submission::digest)
        .containsExactly("d");
  }

  @Test
  void requestedUploadReplacesLaterWork() throws IOException {
    Submission first = createSubmission("7001", "7001", "a");
    mergeRows("class", first);
    mergeRows("late", createSubmission("7001", "7001", "b"));
    var history = new RowHistory(new GradeStore(outputDirectory), Roster.NONE, Path.of("class"));

    assertThat(history.mergeRows(List.of(first), _ -> true))
        .extracting(Submission::digest)
        .containsExactly("a");
  }

  @Test
  void rowsOfVersion1KeepCanvasLateness() throws IOException {
    Files.writeString(
        outputDirectory.resolve("rows.json"),
        """
        {"version":1,"rows":[
          {"student":"al","id":"1","name":"","input":"class","sourceDigest":"a","replacedInput":"",
           "notes":["late, according to Canvas"]},
          {"student":"bo","id":"2","name":"","input":"class","sourceDigest":"b","replacedInput":"",
           "notes":[]}]}
        """);

    assertThat(mergeRows("late"))
        .extracting(Submission::lateness)
        .containsExactly(Lateness.LATE, Lateness.UNKNOWN);
  }

  @Test
  void renamedUploadLeavesNoRowButRemovedUploadDoes() throws IOException {
    mergeRows("class", createSubmission("work", "", "a"), createSubmission("bo", "", "b"));

    assertThat(mergeRows("class", createSubmission("al", "", "a")))
        .extracting(Submission::student)
        .containsExactly("al", "bo");
  }
}
