package hbaselabs.cli.command;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.progress.ProgressReader;
import hbaselabs.cli.progress.StatusReport;
import hbaselabs.cli.progress.TaskProgress;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.ProgressFormatter;
import hbaselabs.cli.terminal.StandardStreams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "status", description = "Show your progress, without running anything.")
final class StatusCommand extends Subcommand {
  @Parameters(paramLabel = "LAB", description = "List the tasks of these labs.")
  List<String> names = new ArrayList<>();

  @Option(names = "--json", description = "Print only JSON.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    Course course = loadCourse();
    var reader = new ProgressReader(openProgressFile());
    List<TaskProgress> progress = reader.readProgress(course.selectTasks(names));
    if (json) {
      StandardStreams.printJson(StatusReport.of(progress));
    } else {
      System.out.println(
          names.isEmpty()
              ? ProgressFormatter.formatByLab(progress)
              : ProgressFormatter.formatByTask(progress));
      System.out.println();
      System.out.println(ProgressFormatter.formatTotals(progress));
      if (progress.stream().anyMatch(TaskProgress::stale)) {
        System.out.println(
            "? marks a result that is older than the code. To update it: ./lab test");
      }
      reader.findCurrentTask(course).ifPresent(task -> System.out.println("Next: " + task));
    }
    return ExitCode.SUCCESS;
  }
}
