package hbaselabs.cli.command;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.LabSnapshot;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Attempt;
import hbaselabs.cli.execution.TaskStatus;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.progress.ProgressRecorder;
import hbaselabs.cli.progress.StatusReport;
import hbaselabs.cli.progress.TaskProgress;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.LineWrapper;
import hbaselabs.cli.terminal.StandardStreams;
import hbaselabs.cli.terminal.VerdictFormatter;
import hbaselabs.testkit.internal.config.Defaults;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "test", description = "Run some labs or tasks once; all if none is named.")
final class TestCommand extends Subcommand {
  private static final int INDENT = 4;

  /** For the task's heading, the summary with its blank line, and the shell's next prompt. */
  private static final int RESERVED_ROWS = 4;

  @Parameters(paramLabel = "LAB|TASK", description = "Such as 05 or 05.2.")
  List<String> names = new ArrayList<>();

  @Option(names = "--solutions", description = "Test the reference solutions, not your code.")
  boolean testSolutions;

  @Option(names = "--seed", paramLabel = "N", description = "Generate other test data.")
  long seed = Defaults.SEED;

  @Option(names = "--json", description = "Print only JSON.")
  boolean json;

  private final List<TaskProgress> results = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    var tasksByLab = loadCourse().selectTasksByLab(names);
    try (var runner = createRunner("test", Lab.anyUsesCluster(tasksByLab.keySet()))) {
      for (List<Task> tasks : tasksByLab.values()) {
        if (testSolutions) {
          runner.runAttempt(
              Attempt.ofSolution(tasks, seed).withPrivateTests(), this::reportVerdict);
        } else {
          new ProgressRecorder(openProgressFile(), runner)
              .runTasks(LabSnapshot.read(tasks.getFirst().lab()), tasks, seed, this::reportVerdict);
        }
      }
    }
    long passedCount = results.stream().filter(TaskProgress::isFinished).count();
    long skippedCount = results.stream().filter(result -> result.verdict().isSkipped()).count();
    if (json) {
      StandardStreams.printJson(StatusReport.of(results));
    } else {
      System.out.printf(
          "%n%d of %d tasks pass.%s%n",
          passedCount, results.size(), skippedCount == 0 ? "" : " Skipped: " + skippedCount + ".");
    }
    return ExitCode.of(passedCount == results.size());
  }

  private void reportVerdict(Task task, Verdict verdict) {
    results.add(new TaskProgress(task, verdict, false));
    if (!json) {
      String details = VerdictFormatter.formatDetails(task, verdict);
      if (verdict.status() == TaskStatus.FAILED) {
        details += "\nHint: ./lab hint " + task.id();
      }
      int width = LineWrapper.DEFAULT_WIDTH;
      int freeRows =
          LineWrapper.DEFAULT_HEIGHT
              - RESERVED_ROWS
              - LineWrapper.countRows(details.indent(INDENT), width);
      System.out.println(VerdictFormatter.formatHeading(task, verdict));
      VerdictFormatter.formatOutput(verdict, freeRows, width - INDENT - 1)
          .forEach(line -> System.out.print(line.indent(INDENT)));
      System.out.print(details.indent(INDENT));
    }
  }
}
