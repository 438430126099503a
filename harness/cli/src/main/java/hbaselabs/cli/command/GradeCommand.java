package hbaselabs.cli.command;

import hbaselabs.cli.grading.ClassGrader;
import hbaselabs.cli.grading.GradeStore;
import hbaselabs.cli.grading.GradingRequest;
import hbaselabs.cli.grading.Marks;
import hbaselabs.cli.grading.report.HtmlReportWriter;
import hbaselabs.cli.grading.report.ReportWriter;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.ProgressFormatter;
import hbaselabs.cli.terminal.StandardStreams;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "grade", description = "Grade a class. Run it again to resume.")
final class GradeCommand extends Subcommand {
  @Parameters(
      paramLabel = "DIR",
      description =
          "A directory or archive for each student, or the bulk download from Canvas or Moodle.")
  Path input = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The directory for the grades, the feedback and the report.")
  Path outputDirectory = Path.of("");

  @Option(names = "--labs", paramLabel = "LABS", description = "Such as 01-05,12. By default, all.")
  @Nullable String labRanges;

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description =
          "The class list, as CSV or xlsx, to identify students and report who is missing. With Canvas's gradebook export or Moodle's grading worksheet, also writes the files to upload.")
  @Nullable Path rosterFile;

  @Option(
      names = "--column",
      paramLabel = "TITLE",
      description = "The Canvas assignment that gets the marks, if the roster has several.")
  @Nullable String canvasColumn;

  @Option(
      names = "--policy",
      paramLabel = "FILE",
      description = "Weights, a late penalty and overrides, in YAML. Kept for later runs.")
  @Nullable Path policyFile;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description =
          "The encoding of the roster and of zip entry names, such as GBK. By default, UTF-8.")
  Charset charset = StandardCharsets.UTF_8;

  @Option(
      names = "--student",
      paramLabel = "NAME",
      description = "Grade this student again, and no one else.")
  @Nullable String student;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "By default, random, and kept for later runs.")
  @Nullable Long seed;

  @Option(names = "--no-sandbox", description = "Run students' code with all of your permissions.")
  boolean noSandbox;

  @Override
  public Integer call() throws IOException, InterruptedException {
    rejectWindows("Linux, for its sandbox");
    rejectClusterOption("Each submission is graded on a cluster of its own");
    var request =
        new GradingRequest(
            input,
            loadCourse().selectLabs(labRanges),
            rosterFile,
            canvasColumn,
            policyFile,
            charset,
            student,
            seed,
            !noSandbox);
    var store = new GradeStore(outputDirectory);
    ClassGrader.Outcome outcome =
        new ClassGrader(getOptions(), request, store, new ProgressPrinter()).gradeClass();
    List<String> exportNotices =
        ReportWriter.writeReports(store, outcome.gradebook(), outcome.inputs());
    HtmlReportWriter.writePages(store.directory(), outcome.gradebook(), outcome.comparison());
    printSummary(outcome, exportNotices);
    return ExitCode.of(!outcome.retryRequired());
  }

  private void printSummary(ClassGrader.Outcome outcome, List<String> exportNotices) {
    List<Marks> rows = outcome.gradebook().rows();
    for (Marks marks : rows) {
      if (!marks.formatNotes().isEmpty()) {
        System.out.println(
            DisplayText.stripControlCharacters(
                marks.result().student() + ": " + marks.formatNotes()));
      }
    }
    System.out.printf(
        "Graded %d of %d. See grades.csv, grades.xlsx, report.html and feedback/ in %s%n",
        rows.stream().filter(marks -> marks.total().isPresent()).count(),
        rows.size(),
        outputDirectory);
    exportNotices.stream().map(DisplayText::stripControlCharacters).forEach(System.out::println);
    if (outcome.retryRequired()) {
      System.out.println("To retry the ungraded submissions, run the same command.");
    }
  }

  private static final class ProgressPrinter implements ClassGrader.Listener {
    @Override
    public void onProgress(int completedCount, int totalCount, String student) {
      String bar = ProgressFormatter.formatBar(completedCount, totalCount);
      if (StandardStreams.INTERACTIVE) {
        System.err.print("\r" + bar + (completedCount == totalCount ? "\n" : ""));
      } else {
        StandardStreams.printNotice(bar + " " + student);
      }
    }

    @Override
    public void onNotice(String message) {
      StandardStreams.printNotice(message);
    }
  }
}
