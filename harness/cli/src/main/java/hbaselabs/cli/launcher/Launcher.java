package hbaselabs.cli.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Builds the harness for {@code lab} and {@code lab.cmd}, and writes the arguments with which they
 * start the CLI. It runs from source before anything is built, and during an update, so it is one
 * file that needs only the JDK.
 */
public final class Launcher {
  /** Windows finds a batch file only by its whole name. */
  public static final String MAVEN = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";

  /** The modules from which the {@code lab} command is built. Every handout has them. */
  public static final List<String> MODULES =
      List.of("datasets", "harness/testkit", "harness/worker", "harness/cli");

  private static final String BUILD_DIRECTORY = "target/lab";
  private static final String MAIN_CLASS = "hbaselabs.cli.Main";
  private static final int BUILD_TIMEOUT_SECONDS = 3600;
  private static final int MAX_ERROR_LINES = 12;
  private static final int OUTDATED_EXIT_CODE = 1;
  private static final int ERROR_EXIT_CODE = 2;

  private static final List<String> JVM_FLAGS =
      List.of(
          "-XX:+VerifySharedSpaces",
          "-Xlog:disable",
          "-XX:TieredStopAtLevel=1",
          // Selects the serial collector, unless the environment names another.
          "-XX:+NeverActAsServerClassMachine",
          "-XX:-UsePerfData",
          "-Xmx512m",
          "--enable-native-access=ALL-UNNAMED",
          "-Dstdout.encoding=UTF-8",
          "-Dstderr.encoding=UTF-8");

  private final Path home;
  private final Path outputDirectory;
  private final Path updateDirectory;

  private static final class LaunchException extends Exception {
    private static final long serialVersionUID = 1;

    LaunchException(String message) {
      super(message);
    }
  }

  private Launcher(Path home) {
    this.home = home;
    outputDirectory = home.resolve(BUILD_DIRECTORY);
    updateDirectory = home.resolve(".lab/pending-update");
  }

  /**
   * The arguments are {@code check} or {@code build}, and the kit's directory. A check exits with 0
   * only if the build is current.
   */
  public static void main(String[] arguments) throws InterruptedException {
    try {
      var launcher = new Launcher(Path.of(arguments[1]).toRealPath());
      if (arguments[0].equals("build")) {
        launcher.finishPendingUpdate();
        launcher.buildIfOutdated();
      } else if (launcher.hasPendingUpdate() || !launcher.isBuildCurrent()) {
        System.exit(OUTDATED_EXIT_CODE);
      }
    } catch (IOException e) {
      System.err.printf(
          "Cannot build in %s: %s%nCheck that its disk has free space, and that you have permission.%n",
          arguments[1], e);
      System.exit(ERROR_EXIT_CODE);
    } catch (LaunchException e) {
      System.err.println(e.getMessage());
      System.exit(ERROR_EXIT_CODE);
    }
  }

  private boolean hasPendingUpdate() {
    return Files.exists(updateDirectory.resolve("handout.zip"));
  }

  /** A half-updated harness may not compile, so the update has saved the CLI that started it. */
  private void finishPendingUpdate() throws IOException, InterruptedException, LaunchException {
    if (!hasPendingUpdate()) {
      return;
    }
    System.err.println("Finishing an interrupted update.");
    Process update =
        createJvm(
                "-cp",
                updateDirectory.resolve("lib") + File.separator + "*",
                MAIN_CLASS,
                "finish-update")
            .redirectErrorStream(true)
            .start();
    update.getInputStream().transferTo(System.err);
    if (update.waitFor() != 0) {
      throw new LaunchException(
          "The update is not finished. Remove the cause, and run ./lab again. To abandon it, delete "
              + updateDirectory);
    }
  }

  private boolean isBuildCurrent() throws IOException {
    Path stampFile = outputDirectory.resolve("stamp");
    if (!Files.exists(stampFile) || !Files.readString(stampFile).equals(computeInputChecksum())) {
      return false;
    }
    for (String name :
        List.of(
            "harness/cli/@/classpath.txt",
            "harness/worker/@/classpath.txt",
            "labs/@/classpath.txt",
            "labs/@/test-classpath.txt")) {
      Path file = home.resolve(name.replace("@", BUILD_DIRECTORY));
      if (!Files.exists(file)) {
        return false;
      }
      for (String jar : Files.readString(file).strip().split(File.pathSeparator, -1)) {
        if (!new File(jar).exists()) {
          return false;
        }
      }
    }
    return Files.exists(getCliFile("cli.jar")) && Files.exists(getArgumentFile());
  }

  /** Covers every input of the build, with the path of this directory and the JDK's version. */
  private String computeInputChecksum() throws IOException {
    var checksum = new CRC32();
    checksum.update(
        String.join(
                "\n",
                home.toString(),
                System.getProperty("java.home"),
                Runtime.version().toString())
            .getBytes(Charset.defaultCharset()));
    for (String file :
        List.of(
            "pom.xml",
            ".mvn/maven.config",
            ".mvn/jvm.config",
            "harness/lab-build/pom.xml",
            "labs/pom.xml")) {
      addToChecksum(home.resolve(file).toFile(), checksum);
    }
    for (String module : MODULES) {
      addToChecksum(home.resolve(module, "pom.xml").toFile(), checksum);
      addToChecksum(home.resolve(module, "src/main").toFile(), checksum);
    }
    return Long.toHexString(checksum.getValue());
  }

  private static void addToChecksum(File file, CRC32 checksum) throws IOException {
    checksum.update(file.getPath().getBytes(Charset.defaultCharset()));
    if (file.isFile()) {
      try (var in = new FileInputStream(file)) {
        checksum.update(in.readAllBytes());
      }
      return;
    }
    File[] children = Objects.requireNonNullElse(file.listFiles(), new File[0]);
    Arrays.sort(children);
    for (File child : children) {
      addToChecksum(child, checksum);
    }
  }

  /** The operating system releases the lock of a launcher that is killed. */
  private void buildIfOutdated() throws IOException, InterruptedException, LaunchException {
    Files.createDirectories(outputDirectory);
    Path lockFile = outputDirectory.resolve("build.lock");
    try (var lock = FileChannel.open(lockFile, CREATE, WRITE)) {
      for (int seconds = 0; lock.tryLock() == null; seconds++) {
        if (seconds == 0) {
          System.err.println("Waiting for another ./lab to finish building.");
        } else if (seconds >= BUILD_TIMEOUT_SECONDS) {
          throw new LaunchException(
              "Timed out after %d s waiting for the lock on %s. Resume or quit any suspended ./lab."
                  .formatted(seconds, lockFile));
        }
        TimeUnit.SECONDS.sleep(1);
      }
      if (!isBuildCurrent()) {
        buildHarness();
      }
    }
  }

  private void buildHarness() throws IOException, InterruptedException, LaunchException {
    System.err.println(
        "Building the lab command. The first time, this also downloads HBase and Hadoop.");
    String inputChecksum = computeInputChecksum();
    for (String name : List.of("stamp", "cli.jsa", "archive-checked", "lab-metadata")) {
      deleteTree(outputDirectory.resolve(name).toFile());
    }
    runMaven();
    writeArgumentFile();
    // The first run fills the metadata cache, so the second archives the classes of a typical run.
    // The CDS archive is only an optimization, so a failure is ignored.
    for (String flag :
        List.of("-Xshare:auto", "-XX:ArchiveClassesAtExit=" + outputDirectory.resolve("cli.jsa"))) {
      createJvm(flag, "-cp", readCliClassPath(), MAIN_CLASS, "status", "--json")
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .waitFor();
    }
    // If an input changed during the build, it is not known which version was compiled.
    if (computeInputChecksum().equals(inputChecksum)) {
      Files.writeString(outputDirectory.resolve("stamp"), inputChecksum);
    }
  }

  /** Windows refuses to delete a read-only file, such as a CDS archive, through {@link Files}. */
  private static void deleteTree(File file) {
    Stream.of(Objects.requireNonNullElse(file.listFiles(), new File[0]))
        .forEach(Launcher::deleteTree);
    var _ = file.delete();
  }

  private void runMaven() throws IOException, InterruptedException, LaunchException {
    Path logFile = outputDirectory.resolve("build.log");
    Files.write(logFile, new byte[0]);
    Process maven;
    try {
      maven =
          new ProcessBuilder(
                  MAVEN,
                  "-B",
                  "package",
                  "-pl",
                  "harness/cli",
                  "-Dbuild.directory.name=" + BUILD_DIRECTORY)
              .directory(home.toFile())
              .redirectErrorStream(true)
              .redirectOutput(logFile.toFile())
              .start();
    } catch (IOException _) {
      throw new LaunchException(
          "There is no mvn. Install Maven 3.10: https://maven.apache.org/download.cgi");
    }
    maven.getOutputStream().close();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stopProcess(maven)));
    // Counting the waits excludes the time while this process is suspended.
    int printedCount = 0;
    for (int seconds = 1; ; seconds++) {
      boolean exited = maven.waitFor(1, TimeUnit.SECONDS);
      List<String> progress = describeProgress(Files.readAllLines(logFile, ISO_8859_1));
      progress.subList(printedCount, progress.size()).forEach(System.err::println);
      printedCount = progress.size();
      if (exited) {
        break;
      } else if (seconds >= BUILD_TIMEOUT_SECONDS) {
        throw new LaunchException(
            "The build timed out after %d s. Its output is in %s".formatted(seconds, logFile));
      }
    }
    if (maven.exitValue() != 0) {
      throw new LaunchException(
          new String(Files.readAllBytes(logFile), Charset.defaultCharset())
                  .lines()
                  .filter(line -> line.matches("\\[ERROR] .+"))
                  .limit(MAX_ERROR_LINES)
                  .map(line -> line + "\n")
                  .collect(Collectors.joining())
              + "The build failed. Its whole output is in "
              + logFile);
    }
  }

  private static void stopProcess(Process process) {
    process.descendants().forEach(ProcessHandle::destroy);
    process.destroy();
  }

  private static List<String> describeProgress(List<String> logLines) {
    List<String> progress = new ArrayList<>();
    int downloadCount = 0;
    for (String line : logLines) {
      if (line.contains("Downloaded from") && ++downloadCount % 100 == 0) {
        progress.add("  downloaded " + downloadCount + " files");
      } else if (line.matches(".*Building jar.*\\.jar")) {
        progress.add("  built " + line.replaceFirst(".*[/\\\\]", ""));
      }
    }
    return progress;
  }

  private void writeArgumentFile() throws IOException {
    List<String> arguments = new ArrayList<>(JVM_FLAGS);
    Collections.addAll(
        arguments,
        "-XX:SharedArchiveFile=" + outputDirectory.resolve("cli.jsa"),
        "-cp",
        readCliClassPath(),
        MAIN_CLASS);
    Files.write(getArgumentFile(), encodeArguments(arguments));
  }

  /**
   * Returns the contents of an {@code @}-file, which {@code java} reads in the system's encoding.
   */
  public static byte[] encodeArguments(List<String> arguments) {
    return arguments.stream()
        .map(argument -> '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + "\"\n")
        .collect(Collectors.joining())
        .getBytes(Charset.forName(System.getProperty("sun.jnu.encoding")));
  }

  private ProcessBuilder createJvm(String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(JVM_FLAGS);
    Collections.addAll(command, arguments);
    return new ProcessBuilder(command).directory(home.toFile());
  }

  private String readCliClassPath() throws IOException {
    return getCliFile("cli.jar")
        + File.pathSeparator
        + Files.readString(getCliFile("classpath.txt")).strip();
  }

  private Path getCliFile(String name) {
    return home.resolve("harness/cli", BUILD_DIRECTORY, name);
  }

  private Path getArgumentFile() {
    return outputDirectory.resolve("cli.args");
  }
}
