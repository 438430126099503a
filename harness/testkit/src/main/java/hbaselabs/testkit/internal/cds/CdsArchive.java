package hbaselabs.testkit.internal.cds;

import hbaselabs.testkit.internal.config.LabProperty;
import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.Deadline;
import hbaselabs.testkit.internal.process.SystemRequirements;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A CDS archive of HBase, Hadoop and JUnit, which halves the cluster's start-up time. The JVM
 * ignores an archive that is stale or corrupt.
 */
public final class CdsArchive {
  /** Grading rejects this class as it loads, and an archived class loads before any Java agent. */
  public static final String EXCLUDED_CLASS =
      "org/apache/hadoop/hbase/util/Bytes$ConverterHolder$UnsafeConverter";

  private static final Duration STEP_TIMEOUT = Duration.ofMinutes(3);
  private static final String CLASS_LIST = "classes.txt";

  private final Path directory;
  private final CdsFiles files;
  private final Path recordedClassList;

  /** Exists if the classes are those of {@link CdsTrainingRun}, which include the compiler. */
  private final Path trainedMarker;

  private final String classPath = System.getProperty("java.class.path");

  CdsArchive(Path directory) {
    this.directory = directory.toAbsolutePath().normalize();
    files = new CdsFiles(this.directory);
    recordedClassList = this.directory.resolve("recorded-classes.txt");
    trainedMarker = this.directory.resolve("trained");
  }

  /**
   * The arguments are {@code train} or {@code dump}, and the archive's directory. The first lists
   * the classes in a run of its own, and the second takes those that a lab's run recorded. Exit
   * code 1 means: retry later.
   */
  public static void main(String[] arguments) throws InterruptedException {
    try {
      SystemRequirements.checkAll();
    } catch (IOException _) {
      // The cluster's own start-up reports the cause.
      System.exit(1);
    }
    var archive = new CdsArchive(Path.of(arguments[1]));
    try {
      archive.rebuild(/* train= */ arguments[0].equals("train"));
    } catch (IOException e) {
      System.err.printf(
          "The cluster will start at its usual speed: %s. To try again, delete %s%n",
          e.getMessage(), archive.directory);
    }
  }

  /** Has the next run dump the archive from {@code classList}, which this JVM completes at exit. */
  void scheduleDump(Path classList) throws IOException {
    Files.createDirectories(directory);
    Files.move(classList, recordedClassList, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Has the next run record its classes, if the JVM would reject the archive. */
  void discardIfStale() throws IOException {
    if (!isUpToDate()) {
      Files.deleteIfExists(files.getLibraryList());
    }
  }

  private boolean isUpToDate() throws IOException {
    try {
      List<String> libraries = List.of(Files.readString(files.getLibraryList()).split(":"));
      return List.of(classPath.split(":")).containsAll(libraries)
          && Files.readString(directory.resolve("state")).equals(describeInputs(libraries));
    } catch (NoSuchFileException _) {
      return false;
    }
  }

  /** Describes everything whose change makes the JVM reject the archive. */
  private String describeInputs(List<String> libraries) {
    return Stream.concat(
            libraries.stream().map(File::new),
            Stream.of(files.getOverlayJar(), files.getArchive()).map(Path::toFile))
        .map(file -> file + " " + file.length() + " " + file.lastModified())
        .collect(
            Collectors.joining(
                "\n",
                System.getProperty("java.home")
                    + Runtime.version()
                    + ChildJvm.FLAGS
                    + listEnvironmentVmOptions()
                    + "\n",
                "\n"));
  }

  /** Some of these, such as {@code -XX:+UseZGC}, change the archive's object layout. */
  private static List<String> listEnvironmentVmOptions() {
    return Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .flatMap(name -> Stream.of(System.getenv().getOrDefault(name, "").split("\\s+")))
        .filter(option -> option.startsWith("-XX:"))
        .toList();
  }

  private void rebuild(boolean train) throws IOException, InterruptedException {
    if (train && Files.exists(trainedMarker) && isUpToDate()) {
      return;
    }
    Path workDirectory = Files.createTempDirectory(Files.createDirectories(directory), "build");
    try {
      // Of two concurrent runs, only one gets the recorded list.
      if (recordedClassList.toFile().renameTo(workDirectory.resolve(CLASS_LIST).toFile())
          || train) {
        System.err.println("Preparing a quicker start for the cluster. This happens once.");
        replaceArchive(workDirectory, train);
      }
    } finally {
      FileUtils.deleteQuietly(workDirectory.toFile());
    }
  }

  private void replaceArchive(Path workDirectory, boolean train)
      throws IOException, InterruptedException {
    // The kit's jars change with every build, and Surefire's are not on the worker's class path.
    List<String> libraries =
        Stream.of(classPath.split(":"))
            .filter(entry ->
                entry.endsWith(".jar")
                    && !entry.matches(".*/((testkit|datasets|overlay)\\.jar|org/apache/maven/.*)"))
            .distinct()
            .toList();
    Files.deleteIfExists(files.getLibraryList());
    Files.deleteIfExists(trainedMarker);
    try {
      if (train) {
        Files.write(trainedMarker, new byte[0]);
        runJava(
            workDirectory,
            "-XX:DumpLoadedClassList=" + CLASS_LIST,
            LabProperty.LOG.toFlag("log"),
            "-cp",
            classPath,
            CdsTrainingRun.class.getName());
      }
      dumpArchive(workDirectory, String.join(":", libraries));
    } finally {
      // Also written after a failure, so that later runs do not repeat it.
      Files.writeString(directory.resolve("state"), describeInputs(libraries));
      Files.writeString(files.getLibraryList(), String.join(":", libraries));
    }
  }

  private void dumpArchive(Path workDirectory, String libraries)
      throws IOException, InterruptedException {
    Path classList = workDirectory.resolve(CLASS_LIST);
    // A line with a source is a class of another loader, whose jar may be gone.
    Files.write(
        classList,
        Files.readAllLines(classList).stream()
            .filter(line -> !line.contains(EXCLUDED_CLASS) && !line.contains(" source: "))
            .toList());
    var staged = new CdsFiles(workDirectory);
    OverlayJar.write(staged.getOverlayJar());
    Files.move(staged.getOverlayJar(), files.getOverlayJar(), StandardCopyOption.ATOMIC_MOVE);
    runJava(
        workDirectory,
        "-Xshare:dump",
        // By default, a dump only interprets.
        "-Xmixed",
        "-XX:+AOTClassLinking",
        "-XX:SharedClassListFile=" + CLASS_LIST,
        "-XX:SharedArchiveFile=" + staged.getArchive().getFileName(),
        "-cp",
        files.getOverlayJar() + ":" + libraries);
    Files.move(staged.getArchive(), files.getArchive(), StandardCopyOption.ATOMIC_MOVE);
  }

  private static void runJava(Path workDirectory, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = ChildJvm.buildCommand("-Xmx1g");
    Collections.addAll(command, arguments);
    Process process =
        new ProcessBuilder(command)
            .directory(workDirectory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      if (!Deadline.after(STEP_TIMEOUT).await(process::waitFor) || process.exitValue() != 0) {
        throw new IOException("java " + arguments[0] + " failed");
      }
    } finally {
      process.destroy();
    }
  }
}
