package hbaselabs.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A clone of the last commit in a temporary directory, so that the working tree is not modified.
 */
final class Checkout implements AutoCloseable {
  private final Path tempDirectory = Files.createTempDirectory("hbase-labs-benchmark-");
  private final Path root = tempDirectory.resolve("kit");

  Checkout() throws IOException, InterruptedException {
    Files.createDirectory(root);
    timeCommand("git", "clone", "-q", Path.of("").toAbsolutePath().toString(), ".");
  }

  Path resolve(String name) {
    return root.resolve(name).normalize();
  }

  List<String> listLabs() throws IOException {
    try (Stream<Path> directories = Files.list(resolve("solutions"))) {
      return directories.map(directory -> directory.getFileName().toString()).sorted().toList();
    }
  }

  void copySolution(String lab) throws IOException, InterruptedException {
    timeCommand("cp", "-R", "solutions/" + lab + "/src/main", "labs/" + lab + "/src/");
  }

  /** The first file that the lesson names for each task, in order. */
  SequencedMap<String, Path> findTaskFiles(String lab) throws IOException {
    SequencedMap<String, Path> files = new LinkedHashMap<>();
    Pattern.compile("(?ms)^### (\\d\\d\\.\\d+) .*?\\((src/main/[^)]+)\\)")
        .matcher(Files.readString(resolve("labs/" + lab + "/README.md")))
        .results()
        .forEach(task -> files.put(task.group(1), resolve("labs/" + lab + "/" + task.group(2))));
    return files;
  }

  static void appendNewline(Path file) throws IOException {
    Files.writeString(file, "\n", StandardOpenOption.APPEND);
  }

  ProcessBuilder buildCommand(String... arguments) {
    return new ProcessBuilder(arguments).directory(root.toFile());
  }

  /** Returns the seconds that a command took. Throws if its exit code is not 0. */
  double timeCommand(String... arguments) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = buildCommand(arguments).redirectErrorStream(true).start();
    String output = process.inputReader().readAllAsString();
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", arguments) + " failed:\n" + output);
    }
    return (System.nanoTime() - start) / 1e9;
  }

  @Override
  public void close() throws IOException {
    new ProcessBuilder("rm", "-rf", tempDirectory.toString()).start().onExit().join();
  }
}
