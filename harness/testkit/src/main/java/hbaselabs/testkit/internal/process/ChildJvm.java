package hbaselabs.testkit.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Builds the command line of each JVM that the kit starts. */
public final class ChildJvm {
  /** The flags in {@code jvm.options}, which Surefire's JVM reads too. */
  public static final List<String> FLAGS = readFlags();

  private ChildJvm() {}

  public static Path getJavaExecutable() {
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }

  /** Returns a mutable list of the executable, {@link #FLAGS} and {@code extraFlags}. */
  public static List<String> buildCommand(String... extraFlags) {
    List<String> command = new ArrayList<>(List.of(getJavaExecutable().toString()));
    command.addAll(FLAGS);
    Collections.addAll(command, extraFlags);
    return command;
  }

  /** Kills a process and its descendants. */
  public static void killTree(Process process) {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }

  private static List<String> readFlags() {
    try {
      return IOUtils.resourceToString("/hbaselabs/jvm.options", UTF_8)
          .lines()
          .filter(line -> line.startsWith("-"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
