package hbaselabs.cli.command;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.cli.submission.SubmissionCheck;
import hbaselabs.cli.submission.SubmissionManifest;
import hbaselabs.cli.submission.SubmissionWriter;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.StandardStreams;
import hbaselabs.cli.terminal.VerdictFormatter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "submit", description = "Pack your work into a zip, to hand in.")
final class SubmitCommand extends Subcommand {
  @Option(
      names = "--out",
      paramLabel = "FILE.zip",
      required = true,
      description = "The zip to write.")
  Path zipFile = Path.of("");

  @Option(
      names = "--id",
      paramLabel = "ID",
      description = "Your student number, or the name that your course uses.")
  String studentId = "";

  @Override
  public Integer call() throws IOException, InterruptedException {
    Course course = loadCourse();
    if (studentId.isBlank() && StandardStreams.INTERACTIVE) {
      studentId = Objects.requireNonNullElse(IO.readln("Your student number or name: "), "");
    }
    SubmissionManifest manifest =
        SubmissionWriter.writeSubmission(course, studentId.strip(), zipFile);
    List<Lab> editedLabs =
        course.labs().stream().filter(lab -> !Skeletons.findEditedFiles(lab).isEmpty()).toList();
    System.out.printf(
        "Wrote %s for %s, with %s.%n",
        zipFile,
        studentId.isBlank()
            ? manifest.userName() + " (to give a student number: --id)"
            : manifest.studentId(),
        editedLabs.isEmpty() ? "no work in it yet" : "your work on " + editedLabs);
    SubmissionCheck.findDifferences(zipFile, course.labs())
        .forEach(difference -> System.err.println("Warning: " + difference));
    try (var runner = createRunner("submit", false)) {
      for (Lab lab : editedLabs) {
        runner.findBrokenTasks(lab).forEach(SubmitCommand::printTaskWarning);
      }
    }
    return ExitCode.SUCCESS;
  }

  private static void printTaskWarning(Task task, Verdict verdict) {
    String consequence =
        verdict.needsReview()
            ? " will not be run by the grader. Your instructor must review it, unless you change this:"
            : " does not compile, and can get no points until it does.";
    System.err.println("Warning: " + task.id() + consequence);
    System.err.print(VerdictFormatter.formatDetails(task, verdict).indent(4));
  }
}
