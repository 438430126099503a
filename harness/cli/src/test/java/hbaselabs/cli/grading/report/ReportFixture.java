package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.grading.Assignment;
import hbaselabs.cli.grading.ClassComparison;
import hbaselabs.cli.grading.GradeResult;
import hbaselabs.cli.grading.GradeStore;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.similarity.PagingAnswers;
import hbaselabs.cli.submission.Submission;
import hbaselabs.testkit.internal.diagnostics.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/** Compares and reports a class on lab 05, from given verdicts. No code is run. */
final class ReportFixture {
  private final Path tempDirectory;
  private final Lab lab;
  private final SortedMap<String, Submission> submissions = new TreeMap<>();
  private final SortedMap<String, GradeResult> results = new TreeMap<>();

  ReportFixture(Path tempDirectory) throws IOException {
    this.tempDirectory = tempDirectory;
    lab = PagingAnswers.selectLabs("05").getFirst();
  }

  /** Adds or replaces a row. {@code failures} is by task id, and the other tasks pass. */
  void addRow(String student, SourceTree sources, Map<String, Failure> failures, String... notes)
      throws IOException {
    Path upload = Files.createTempDirectory(tempDirectory, "upload");
    sources.writeTo(lab.getSourceDirectoryIn(upload));
    Path staging = Files.createDirectories(tempDirectory.resolve("staging"));
    submissions.put(student, Submission.extract(student, upload, List.of(lab), staging));
    SortedMap<String, Verdict> verdicts = new TreeMap<>();
    lab.getTasks().forEach(task -> verdicts.put(task.id(), Verdict.of(1, List.of(), "")));
    failures.forEach(
        (taskId, failure) -> verdicts.put(taskId, Verdict.of(1, List.of(failure), "")));
    results.put(student, new GradeResult(student, "", verdicts, List.of(notes)));
  }

  void removeRow(String student) {
    submissions.remove(student);
    results.remove(student);
  }

  /**
   * Returns the results with their notes. The staged sources are then gone, as after a real run.
   */
  List<GradeResult> writeReport() throws IOException {
    var store = new GradeStore(resolveOutput(""));
    var comparison =
        ClassComparison.compareRows(store, List.of(lab), new ArrayList<>(submissions.values()));
    List<GradeResult> rows = results.values().stream().map(comparison::addNote).toList();
    HtmlReportWriter.writePages(
        store.directory(), Gradebook.of(new Assignment(List.of(lab), 42), rows), comparison);
    FileUtils.deleteDirectory(tempDirectory.resolve("staging").toFile());
    return rows;
  }

  Path resolveOutput(String path) {
    return tempDirectory.resolve("the grades #1").resolve(path);
  }

  Path getStudentPage(String student) {
    return resolveOutput(PageNames.DIRECTORY).resolve(PageNames.getStudentPage(student));
  }
}
