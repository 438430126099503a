package hbaselabs.cli.grading;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.execution.WorkerOptions;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.ProcessResult;
import hbaselabs.testkit.internal.process.ChildJvm;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Isolates a worker with bubblewrap. It has no network, sees no other process, and reads only the
 * system's programs, the harness, the tests and one student's sources.
 */
final class BubblewrapSandbox {
  private static final List<String> BASE_COMMAND =
      List.of(
          "bwrap",
          "--unshare-all",
          "--die-with-parent",
          "--new-session",
          "--cap-drop",
          "ALL",
          "--clearenv",
          "--setenv",
          "PATH",
          "/usr/bin:/bin",
          "--setenv",
          "LC_ALL",
          "C.UTF-8",
          "--hostname",
          "localhost",
          "--proc",
          "/proc",
          "--dev",
          "/dev",
          "--dir",
          "/tmp");
  private static final List<String> SYSTEM_PATHS =
      List.of(
          "/usr",
          "/bin",
          "/lib",
          "/lib64",
          "/etc/alternatives",
          "/etc/ld.so.cache",
          "/etc/passwd",
          "/etc/group",
          "/etc/hosts",
          "/etc/nsswitch.conf");

  private final List<String> sharedCommand = new ArrayList<>(BASE_COMMAND);

  /** Masks {@code hiddenPaths} even if they are inside a system path, such as /usr/src. */
  BubblewrapSandbox(HarnessBuild build, List<Lab> labs, List<Path> hiddenPaths) throws IOException {
    SYSTEM_PATHS.forEach(path -> bindReadOnly(sharedCommand, Path.of(path)));
    for (Path path : hiddenPaths) {
      if (Files.exists(path) && SYSTEM_PATHS.stream().anyMatch(path.toRealPath()::startsWith)) {
        sharedCommand.addAll(
            Files.isDirectory(path) ? List.of("--tmpfs") : List.of("--ro-bind", "/dev/null"));
        sharedCommand.add(path.toRealPath().toString());
      }
    }
    bindReadOnly(sharedCommand, Path.of(System.getProperty("java.home")));
    // Linux distributions keep the JDK's configuration in /etc, and link to it.
    try (DirectoryStream<Path> directories = Files.newDirectoryStream(Path.of("/etc"), "java*")) {
      directories.forEach(directory -> bindReadOnly(sharedCommand, directory));
    }
    build.listWorkerFiles().forEach(file -> bindReadOnly(sharedCommand, file));
    for (Lab lab : labs) {
      bindReadOnly(sharedCommand, lab.getTestDirectory());
      bindReadOnly(sharedCommand, lab.getToolsDirectory());
    }
  }

  private static void bindReadOnly(List<String> command, Path path) {
    Collections.addAll(command, "--ro-bind-try", path.toString(), path.toString());
  }

  /** Throws a {@link CommandException} unless Java runs in the sandbox on this machine. */
  void checkAvailable() throws InterruptedException {
    List<String> command = new ArrayList<>(sharedCommand);
    Collections.addAll(command, ChildJvm.getJavaExecutable().toString(), "-version");
    String problem;
    try {
      ProcessResult result = ProcessResult.run(new ProcessBuilder(command), Duration.ofMinutes(1));
      problem = "bubblewrap does not work here: " + result.output().strip();
      if (result.exitCode() == 0) {
        return;
      }
    } catch (IOException _) {
      problem = "bubblewrap is not installed (on Debian and Ubuntu: apt install bubblewrap)";
    }
    throw new CommandException(
        """
        Students' code runs in a sandbox, and %s.
        Without one, a submission can read and change all that you can, the solutions and the other \
        grades included. Grade on Linux with bubblewrap, or in a throwaway VM with --no-sandbox.\
        """
            .formatted(problem));
  }

  /**
   * Returns the isolation of a worker that reads {@code submissionRoot} and writes {@code logFile}.
   */
  WorkerOptions.Isolation createIsolation(Path submissionRoot, Path logFile) {
    return workingDirectory -> {
      Files.createDirectories(logFile.getParent());
      Files.write(logFile, new byte[0]);
      List<String> command = new ArrayList<>(sharedCommand);
      bindReadOnly(command, submissionRoot);
      for (Path writable : List.of(workingDirectory, logFile)) {
        Collections.addAll(command, "--bind", writable.toString(), writable.toString());
      }
      Collections.addAll(command, "--remount-ro", "/", "--chdir", workingDirectory.toString());
      return command;
    };
  }
}
