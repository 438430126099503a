package hbaselabs.cli.command;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.skeleton.SkeletonSynchronizer;
import hbaselabs.cli.terminal.ExitCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "sync",
    description = "Derive the skeletons again. Edited files are never overwritten.")
final class SyncCommand extends Subcommand {
  @Parameters(paramLabel = "LAB", description = "By default, all.")
  List<String> names = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    boolean allSynchronized = true;
    for (Lab lab : loadCourseWithSolutions().selectTasksByLab(names).keySet()) {
      SkeletonSynchronizer.Result result = new SkeletonSynchronizer(lab).synchronizeFiles();
      printFiles("Wrote ", result.written());
      printFiles("Removed ", result.deleted());
      printFiles("Left unchanged: ", result.edited());
      if (!result.edited().isEmpty()) {
        System.out.println(
            "Someone has edited that. To save it and get the skeleton: ./lab reset "
                + lab.number());
        allSynchronized = false;
      }
    }
    if (allSynchronized) {
      System.out.println("The skeletons match the solutions.");
    }
    return ExitCode.of(allSynchronized);
  }

  private static void printFiles(String prefix, List<Path> files) {
    files.forEach(file -> System.out.println(prefix + DisplayText.formatPath(file)));
  }
}
