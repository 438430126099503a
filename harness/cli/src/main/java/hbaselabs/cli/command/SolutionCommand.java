package hbaselabs.cli.command;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Lesson;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.progress.ProgressReader;
import hbaselabs.cli.skeleton.Solution;
import hbaselabs.cli.terminal.DiffFormatter;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.Style;
import java.io.IOException;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solution", description = "Compare your code with the reference solution.")
final class SolutionCommand extends Subcommand {
  @Parameters(paramLabel = "TASK", description = "Such as 05.2.")
  String name = "";

  @Option(
      names = {"-y", "--yes"},
      description = "Do not ask first, even if the task has not passed.")
  boolean skipConfirmation;

  @Override
  public Integer call() throws IOException {
    Task task = loadCourse().getTask(name);
    Lab lab = task.lab();
    Solution solution = Solution.read(lab);
    if (!skipConfirmation
        && !new ProgressReader(openProgressFile()).isFinished(task)
        && !askForConfirmation(task)) {
      System.out.println("Not shown. For a smaller step: ./lab hint " + task.id());
      return ExitCode.FAILURE;
    }
    // Other tasks in the same file keep their stubs.
    SourceTree reference = solution.deriveSources(Set.of(task.id()));
    for (String file : solution.findFiles(task)) {
      System.out.println(
          DiffFormatter.formatDiff(
                  lab.getSourceDirectory().resolve(file), reference.files().getOrDefault(file, ""))
              + "\n");
    }
    Lesson discussion = lab.readDiscussion();
    System.out.println(Style.BOLD.applyTo(task.toString()));
    discussion.findSection(task).ifPresent(section -> System.out.println(section.getDescription()));
    System.out.println("\nMore in " + DisplayText.formatPath(discussion.file()));
    return ExitCode.SUCCESS;
  }

  private static boolean askForConfirmation(Task task) {
    String reply = IO.readln(task.id() + " has not passed yet. Show its solution? [y/N] ");
    return reply != null && reply.strip().matches("(?i)y|yes");
  }
}
