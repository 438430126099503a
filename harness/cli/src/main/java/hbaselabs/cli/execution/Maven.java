package hbaselabs.cli.execution;

import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.ProcessResult;
import hbaselabs.cli.launcher.Launcher;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Runs the user's {@code mvn}. */
public final class Maven {
  private static final int MAX_ERROR_LINES = 5;
  private static final Duration BUILD_TIMEOUT = Duration.ofHours(1);

  private Maven() {}

  /**
   * Throws a {@link CommandException} with Maven's first errors if the build fails.
   *
   * @param purpose completes "Maven could not"
   */
  public static void runBuild(Path directory, List<String> arguments, String purpose)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Launcher.MAVEN, "-B", "-q"));
    command.addAll(arguments);
    ProcessResult maven =
        ProcessResult.run(new ProcessBuilder(command).directory(directory.toFile()), BUILD_TIMEOUT);
    if (maven.exitCode() != 0) {
      // The tests of earlier modules may have printed first. The mvn script's errors have no tag.
      String errors = maven.output().substring(Math.max(0, maven.output().indexOf("[ERROR]")));
      throw new CommandException(
          "Maven could not %s:\n%s"
              .formatted(
                  purpose,
                  errors.lines().limit(MAX_ERROR_LINES).collect(Collectors.joining("\n"))));
    }
  }
}
