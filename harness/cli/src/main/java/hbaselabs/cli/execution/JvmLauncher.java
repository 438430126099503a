package hbaselabs.cli.execution;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.launcher.Launcher;
import hbaselabs.testkit.internal.cds.CdsFiles;
import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.Deadline;
import hbaselabs.testkit.internal.process.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Builds the commands of the JVMs that have Hadoop on their class path, and refreshes their CDS
 * archive.
 */
public final class JvmLauncher {
  private static final Duration CDS_TIMEOUT = Duration.ofMinutes(7);

  private final HarnessBuild build;
  private final CdsFiles cds;

  public JvmLauncher(CliOptions options) {
    build = new HarnessBuild(options);
    cds = new CdsFiles(build.getCdsDirectory());
  }

  /**
   * Ctrl-C signals every process of the terminal. This process ignores it, so that its parent can
   * stop it in order. On Windows, a process whose streams are pipes has a console of its own.
   */
  public static ProcessBuilder ignoreTerminalSignals(List<String> command) {
    if (Platform.IS_WINDOWS) {
      return new ProcessBuilder(command);
    }
    return new ProcessBuilder(
        Stream.concat(
                Stream.of("/bin/sh", "-c", "trap '' INT HUP; exec \"$@\"", "sh"), command.stream())
            .toList());
  }

  /** Returns the command that runs {@code mainClass} on the worker's class path. */
  public List<String> buildCommand(List<String> flags, String mainClass, List<String> arguments)
      throws IOException {
    return buildCommand(flags, build.readWorkerClassPath(), mainClass, arguments);
  }

  private List<String> buildCommand(
      List<String> flags, List<Path> requiredJars, String mainClass, List<String> arguments)
      throws IOException {
    // By default, the initial heap and its young generation grow with the machine's memory.
    List<String> command =
        ChildJvm.buildCommand(
            "-Xms320m",
            "-Xmn64m",
            "-Xmx640m",
            "-XX:MaxMetaspaceSize=512m",
            "-XX:+ExitOnOutOfMemoryError");
    command.addAll(flags);
    SequencedSet<Path> classPath = new LinkedHashSet<>();
    if (Files.exists(cds.getLibraryList())) {
      List<Path> archivedJars = HarnessBuild.readClassPath(cds.getLibraryList());
      if (requiredJars.containsAll(archivedJars)) {
        classPath.add(cds.getOverlayJar());
        classPath.addAll(archivedJars);
        Collections.addAll(
            command,
            "-XX:SharedArchiveFile=" + cds.getArchive(),
            "-XX:+VerifySharedSpaces",
            "-Xlog:disable");
      }
    }
    classPath.addAll(requiredJars);
    command.addAll(buildClassPathArguments(classPath));
    command.add(mainClass);
    command.addAll(arguments);
    return command;
  }

  /** On Windows, whose command line is too short for a class path, returns an {@code @}-file. */
  private List<String> buildClassPathArguments(Collection<Path> classPath) throws IOException {
    List<String> arguments =
        List.of(
            "-cp",
            classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    if (!Platform.IS_WINDOWS) {
      return arguments;
    }
    byte[] contents = Launcher.encodeArguments(arguments);
    // One name for each contents, so that no JVM reads a file while it is replaced.
    Path file = build.getArgumentsDirectory().resolve(DigestUtils.sha256Hex(contents));
    if (!Files.exists(file)) {
      AtomicFiles.write(file, contents);
    }
    return List.of("@" + file);
  }

  /** Has the testkit rebuild the CDS archive if it is missing or stale, once after each build. */
  void refreshCdsArchive() throws IOException, InterruptedException {
    synchronized (JvmLauncher.class) {
      // On Windows, the archive would hold Hadoop's classes as they are before their patches.
      if (Platform.IS_WINDOWS
          || (Files.exists(build.getCdsMarkerFile()) && Files.exists(cds.getLibraryList()))) {
        return;
      }
      List<String> command =
          buildCommand(
              List.of(),
              build.readTestClassPath(),
              "hbaselabs.testkit.internal.cds.CdsArchive",
              List.of("train", build.getCdsDirectory().toString()));
      Process process =
          new ProcessBuilder(command)
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (!Deadline.after(CDS_TIMEOUT).await(process::waitFor)) {
        // The archive is only an optimization.
        ChildJvm.killTree(process);
      } else if (process.exitValue() == 0) {
        AtomicFiles.write(build.getCdsMarkerFile(), new byte[0]);
      }
    }
  }
}
