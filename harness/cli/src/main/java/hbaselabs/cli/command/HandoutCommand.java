package hbaselabs.cli.command;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.PrivateTestChecker;
import hbaselabs.cli.handout.HandoutBuilder;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.StandardStreams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "handout", description = "Pack the kit for students, without solutions.")
final class HandoutCommand extends Subcommand {
  @Option(
      names = "--out",
      paramLabel = "FILE.zip",
      required = true,
      description = "The zip to write.")
  Path zipFile = Path.of("");

  @Option(names = "--labs", paramLabel = "LABS", description = "Such as 01-05,12. By default, all.")
  @Nullable String labRanges;

  @Option(
      names = "--with-solutions",
      paramLabel = "LABS",
      description = "Release these labs' solutions and discussions.")
  @Nullable String solutionRanges;

  @Option(
      names = "--gradescope",
      description = "Write a Gradescope autograder for the labs instead.")
  boolean gradescope;

  @Option(
      names = "--offline",
      description = "Include every library that the labs need, for use without a network.")
  boolean offline;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Course course = loadCourseWithSolutions();
    List<Lab> labs = course.selectLabs(labRanges);
    List<Lab> solvedLabs = solutionRanges == null ? List.of() : course.selectLabs(solutionRanges);
    if (!labs.containsAll(solvedLabs)) {
      throw new CommandException("--with-solutions names a lab that is not among --labs.");
    }
    if (gradescope && !solvedLabs.isEmpty()) {
      throw new CommandException(
          "Students' code runs inside an autograder, so it never holds solutions.");
    }
    if (offline) {
      StandardStreams.printNotice("Building the labs with Maven, to list their artifacts.");
    }
    var builder = new HandoutBuilder(course, labs, offline);
    if (gradescope) {
      PrivateTestChecker.checkCompilation(getOptions(), labs);
      builder.writeAutograder(zipFile);
    } else {
      builder.writeHandout(solvedLabs, zipFile);
    }
    System.out.printf(
        "Wrote %s: %s, %s.%n",
        zipFile,
        DisplayText.formatCount(labs.size(), "lab"),
        solvedLabs.isEmpty() ? "no solutions" : "with the solutions of " + solvedLabs);
    return ExitCode.SUCCESS;
  }
}
