package hbaselabs.testkit.internal.process;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * Deletes a directory from another JVM, once this one has exited: Windows cannot delete a file that
 * a server has open. That JVM has no library on its class path.
 */
public final class DeferredDeletion {
  private DeferredDeletion() {}

  static void scheduleAfterExit(Path directory) throws IOException {
    var location = DeferredDeletion.class.getProtectionDomain().getCodeSource().getLocation();
    new ProcessBuilder(
            ChildJvm.getJavaExecutable().toString(),
            "-cp",
            Path.of(URI.create(location.toString())).toString(),
            DeferredDeletion.class.getName(),
            String.valueOf(ProcessHandle.current().pid()),
            // The launcher cannot decode an argument outside the system's code page.
            directory.toUri().toASCIIString())
        // Windows cannot delete the working directory of a process.
        .directory(directory.getRoot().toFile())
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectErrorStream(true)
        .start();
  }

  /** The arguments are the id of the process to wait for, and the directory's URI. */
  public static void main(String[] arguments) throws IOException {
    ProcessHandle.of(Long.parseLong(arguments[0])).ifPresent(process -> process.onExit().join());
    try (Stream<Path> paths = Files.walk(Path.of(URI.create(arguments[1])))) {
      paths.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    }
  }
}
