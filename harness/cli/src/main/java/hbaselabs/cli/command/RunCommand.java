package hbaselabs.cli.command;

import hbaselabs.cli.cluster.LabCluster;
import hbaselabs.cli.cluster.ProgramCompiler;
import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.cli.terminal.StandardStreams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Run your own main, with a lab's classes and tables.",
    modelTransformer = RunCommand.StopAtPositional.class)
final class RunCommand extends Subcommand {
  /** Leaves the words after LAB to the program, even those that look like options. */
  static final class StopAtPositional implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      command.parser().stopAtPositional(true);
      return command;
    }
  }

  @Parameters(index = "0", paramLabel = "LAB", description = "Whose classes and tables to use.")
  String name = "";

  @Parameters(
      index = "1",
      paramLabel = "FILE.java|CLASS",
      description = "A source file, or a class of the lab or of HBase.")
  String target = "";

  @Parameters(index = "2..*", paramLabel = "ARG", description = "The program's arguments.")
  List<String> programArguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    rejectWindows("a POSIX system");
    CliOptions options = getOptions();
    Lab lab = loadCourse().getLab(name);
    var compiler = new ProgramCompiler(options, lab, lab.getSourceDirectory());
    Path workingDirectory = Path.of("");
    // Rejects a wrong path before a cluster starts.
    var _ = compiler.findSourceFile(target, workingDirectory);
    try (var tempDirectory = new TempDirectory();
        var cluster =
            LabCluster.findOrStart(
                options, lab, tempDirectory.path(), StandardStreams::printNotice)) {
      ProgramCompiler.Program program =
          compiler.compileProgram(target, workingDirectory, tempDirectory.path());
      program.deprecationWarnings().forEach(System.err::println);
      return cluster.runClient(
          cluster.buildProgramCommand(program, programArguments, tempDirectory.path()));
    } catch (ProgramCompiler.CompilationException e) {
      System.err.println(e.getMessage());
      return ExitCode.FAILURE;
    }
  }
}
