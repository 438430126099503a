package hbaselabs.cli.grading.report;

import static hbaselabs.cli.similarity.Disguises.disguise;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.grading.GradeResult;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.similarity.PagingAnswers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportPagesTest {
  @TempDir Path tempDirectory;

  @Test
  void laterRunsCompareEarlierRowsAndRemoveWhatIsStale() throws IOException {
    Map<String, SourceTree> answers = PagingAnswers.readAnswers();
    var report = new ReportFixture(tempDirectory);
    report.addRow("early", answers.get("h08"), Map.of());
    report.addRow("withdrawn", answers.get("h09"), Map.of());
    assertThat(report.writeReport()).flatMap(GradeResult::notes).isEmpty();
    Path ownFile = Files.writeString(report.resolveOutput("report/minutes.html"), "");

    report.addRow("late", disguise(answers.get("h08"), "v"), Map.of());
    List<GradeResult> results = report.writeReport();
    assertThat(results.get(0).formatNotes()).matches("similar to late \\(\\d+% in 05-paging\\)");
    assertThat(results.get(1).formatNotes()).startsWith("similar to early (");
    assertThat(report.resolveOutput("report")).isDirectoryContaining("glob:**/pair-*.html");

    report.addRow("late", answers.get("h16"), Map.of());
    report.removeRow("withdrawn");
    assertThat(report.writeReport()).flatMap(GradeResult::notes).isEmpty();
    assertThat(report.resolveOutput("report").toFile().listFiles())
        .containsExactlyInAnyOrder(
            report.getStudentPage("early").toFile(),
            report.getStudentPage("late").toFile(),
            ownFile.toFile());
    assertThat(report.resolveOutput("graded-sources").toFile().list()).hasSize(2);
    assertThat(report.getStudentPage("early")).content().contains("rowsToSkip");
  }

  @Test
  void hugeSourceFilesYieldBoundedPage() throws IOException {
    var report = new ReportFixture(tempDirectory);
    SourceTree answer = PagingAnswers.readAnswers().get("h08");
    report.addRow(
        "padded", answer.mapFiles((_, text) -> text + "// padding\n".repeat(80_000)), Map.of());

    report.writeReport();

    assertThat(report.getStudentPage("padded"))
        .content()
        .hasSizeLessThan(1_000_000)
        .contains("Too long", "rowsToSkip");
  }
}
