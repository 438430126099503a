package hbaselabs.cli.command;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.EnvironmentChecks;
import hbaselabs.cli.execution.WorkerOptions;
import hbaselabs.cli.grading.Assignment;
import hbaselabs.cli.grading.GradeResult;
import hbaselabs.cli.grading.Grader;
import hbaselabs.cli.grading.HiddenPrivateTests;
import hbaselabs.cli.grading.report.GradescopeResults;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.cli.submission.Submission;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.StandardStreams;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * The command that the autograder's script runs. After an infrastructure error it leaves no
 * results, which Gradescope shows as an autograder error and not as a score.
 */
@Command(name = "gradescope", hidden = true, description = "Grade one submission for Gradescope.")
final class GradescopeCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "SUBMISSION")
  Path upload = Path.of("");

  @Parameters(index = "1", paramLabel = "RESULTS.json")
  Path resultsFile = Path.of("");

  @Override
  public Integer call() throws IOException, InterruptedException {
    Course course = loadCourse();
    var assignment = new Assignment(course.labs(), Assignment.generateSeed());
    if (Lab.anyUsesCluster(assignment.labs())) {
      // With Gradescope's default of 768 MB, the kernel would kill the cluster under a right
      // answer.
      var _ = EnvironmentChecks.checkMemory();
    }
    var results = new GradescopeResults(resultsFile, assignment);
    var grader = new Grader(getOptions(), assignment, StandardStreams::printNotice);
    try (var _ = HiddenPrivateTests.hide(course);
        var staging = new TempDirectory()) {
      Submission submission =
          Submission.extract("student", upload, assignment.labs(), staging.path());
      GradeResult result =
          submission.hasSources()
              ? grader.gradeSubmission(
                  submission,
                  WorkerOptions.of(
                      getOptions(), "gradescope", Lab.anyUsesCluster(assignment.labs())),
                  results::writePartial)
              : GradeResult.ofUngraded(submission.student(), submission.notes());
      // Gradescope shows standard output to the instructor only.
      result.notes().forEach(System.out::println);
      results.writeFinal(result);
    }
    return ExitCode.SUCCESS;
  }
}
