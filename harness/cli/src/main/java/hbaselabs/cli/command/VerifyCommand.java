package hbaselabs.cli.command;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.TaskStatus;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.ProgressIndicator;
import hbaselabs.cli.terminal.StandardStreams;
import hbaselabs.cli.terminal.VerdictFormatter;
import hbaselabs.cli.verification.CourseVerifier;
import hbaselabs.cli.verification.ExampleResult;
import hbaselabs.cli.verification.ExampleVerifier;
import hbaselabs.cli.verification.VerificationResult;
import hbaselabs.testkit.internal.config.Defaults;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Prove that the tests accept right answers and reject wrong ones.")
final class VerifyCommand extends Subcommand {
  @Parameters(paramLabel = "LAB|TASK", description = "By default, all.")
  List<String> names = new ArrayList<>();

  @Option(names = "--drift", description = "Also compare labs/ with freshly derived skeletons.")
  boolean checkDrift;

  @Option(names = "--show", description = "Show the failure message of each mistake.")
  boolean showMessages;

  @Option(names = "--seed", paramLabel = "N", description = "Generate other test data.")
  long seed = Defaults.SEED;

  @Option(names = "--examples", description = "Check only the lessons' examples.")
  boolean examplesOnly;

  @Option(names = "--json", description = "Print only JSON.")
  boolean json;

  @Override
  public Integer call() throws IOException, InterruptedException {
    rejectWindows("a POSIX system");
    List<VerificationResult> results =
        verifyExamples(
            examplesOnly
                ? List.of()
                : verifyLabs(loadCourseWithSolutions().selectTasksByLab(names)));
    if (json) {
      StandardStreams.printJson(Map.of("labs", results));
    }
    return ExitCode.of(results.stream().allMatch(VerificationResult::passed));
  }

  private List<VerificationResult> verifyLabs(SequencedMap<Lab, List<Task>> tasksByLab)
      throws IOException, InterruptedException {
    int taskCount = tasksByLab.values().stream().mapToInt(List::size).sum();
    try (var progress = ProgressIndicator.start("Tasks checked", taskCount)) {
      var verifier =
          new CourseVerifier(
              getOptions(),
              seed,
              checkDrift,
              notice -> progress.printAbove(() -> StandardStreams.printNotice(notice)));
      return verifier.verifyLabs(
          tasksByLab,
          task -> progress.finishStep(task.id()),
          result -> {
            if (!json) {
              progress.printAbove(() -> System.out.print(formatResult(result)));
            }
          });
    }
  }

  /** Returns {@code proofs}, with the problems of each whole lab's examples added. */
  private List<VerificationResult> verifyExamples(List<VerificationResult> proofs)
      throws IOException, InterruptedException {
    Course course = loadCourseWithSolutions();
    List<Lab> labs = course.selectWholeLabs(names);
    if (examplesOnly && labs.isEmpty()) {
      throw new CommandException("--examples needs a lab, such as 05, and not a task.");
    }
    Map<String, VerificationResult> resultsByLabId = new TreeMap<>();
    proofs.forEach(proof -> resultsByLabId.put(proof.labId(), proof));
    Consumer<ExampleResult> listener =
        result -> System.out.print(json ? "" : ExampleReport.formatResult(result));
    List<ExampleResult> results =
        ExampleVerifier.verifyLabs(
            getOptions(), course, labs, StandardStreams::printNotice, listener);
    if (examplesOnly && results.stream().allMatch(ExampleResult::isEmpty)) {
      StandardStreams.printNotice("No lesson has an excerpt or a command to check.");
    }
    results.forEach(result -> resultsByLabId.put(result.labId(), result.mergeInto(proofs)));
    return List.copyOf(resultsByLabId.values());
  }

  private String formatResult(VerificationResult result) {
    String summary =
        "%s %s: %s, %d of %d mistakes caught, %d of %d alternatives accepted\n"
            .formatted(
                VerdictFormatter.formatSymbol(
                    result.passed() ? TaskStatus.PASSED : TaskStatus.FAILED),
                result.labId(),
                DisplayText.formatCount(result.taskCount(), "task"),
                result.caughtMistakeCount(),
                result.mistakeCount(),
                result.acceptedAlternativeCount(),
                result.alternativeCount());
    String messages = showMessages ? String.join("\n", result.caughtMistakes()) : "";
    String problems =
        result.problems().stream().map(problem -> "! " + problem).collect(Collectors.joining("\n"));
    return summary + messages.indent(4) + problems.indent(2);
  }
}
