package hbaselabs.cli.execution;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.io.SourceTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.DigestUtils;

/** The files that the launcher's Maven build produced. */
public record HarnessBuild(CliOptions options) {
  /** The modules whose code can change a verdict. */
  public static final List<String> WORKER_MODULES =
      List.of("datasets", "harness/testkit", "harness/worker");

  private static final Set<String> KIT_JARS = Set.of("datasets.jar", "testkit.jar", "worker.jar");

  /** Returns the file that lists the class path of a lab's {@code src/main}. */
  public Path getSourceClassPathFile() {
    return getBuildDirectory("labs").resolve("classpath.txt");
  }

  /**
   * Returns the class path of a learner's own program: a lab's, and the jars that run a job. It
   * omits Hadoop's and HBase's test jars, which have site files of their own.
   */
  public List<Path> readProgramClassPath(boolean includeHarness) throws IOException {
    return concatDistinct(List.of(readClassPath(getSourceClassPathFile()), readWorkerClassPath()))
        .stream()
        .filter(jar -> !jar.toString().endsWith("-tests.jar"))
        .filter(
            jar -> includeHarness || !(jar.endsWith("testkit.jar") || jar.endsWith("worker.jar")))
        .toList();
  }

  /** Returns every file and directory of the build that a worker reads. */
  public List<Path> listWorkerFiles() throws IOException {
    return concatDistinct(
        List.of(
            readWorkerClassPath(),
            readClassPath(getSourceClassPathFile()),
            List.of(getSourceClassPathFile(), getCdsDirectory())));
  }

  /**
   * Returns the version of a library that the labs are built with, from its path in the Maven
   * repository.
   */
  public Optional<String> findLibraryVersion(String artifactId) throws IOException {
    return readClassPath(getSourceClassPathFile()).stream()
        .map(Path::getParent)
        .filter(versionDirectory ->
            versionDirectory != null && versionDirectory.resolveSibling("").endsWith(artifactId))
        .map(versionDirectory -> versionDirectory.toFile().getName())
        .findFirst();
  }

  /**
   * Returns a digest of the code that a worker runs: the contents of the kit's jars, and the names,
   * which include the versions, of the libraries. Rebuilding the same sources does not change it.
   */
  public String computeWorkerDigest() throws IOException {
    Set<String> entries = new TreeSet<>();
    for (Path jar : readWorkerClassPath()) {
      String name = jar.toFile().getName();
      entries.add(name);
      if (KIT_JARS.contains(name)) {
        try (var zip = new ZipFile(jar.toFile())) {
          zip.stream()
              // These describe the build, and are not run.
              .filter(
                  entry -> !entry.isDirectory() && !entry.getName().startsWith("META-INF/maven/"))
              .forEach(entry -> entries.add(entry.getName() + " " + entry.getCrc()));
        }
      }
    }
    return DigestUtils.sha256Hex(String.join("\n", entries));
  }

  /** Returns the jars with which the launcher starts the CLI. */
  public List<Path> readCliClassPath() throws IOException {
    Path directory = getBuildDirectory("harness/cli");
    return concatDistinct(
        List.of(
            List.of(directory.resolve("cli.jar")),
            readClassPath(directory.resolve("classpath.txt"))));
  }

  /** Returns the sources and POMs from which the worker's class path is built. */
  public List<File> listWorkerSources() {
    List<File> files = new ArrayList<>();
    for (String module :
        concatDistinct(List.of(List.of("", "harness/lab-build", "labs"), WORKER_MODULES))) {
      Path directory = options.home().resolve(module);
      files.add(directory.resolve("pom.xml").toFile());
      files.addAll(SourceTree.listFiles(directory.resolve("src/main")).values());
    }
    return files;
  }

  /** Returns the class path that Maven gives to the tests of every lab. */
  List<Path> readTestClassPath() throws IOException {
    return readClassPath(getBuildDirectory("labs").resolve("test-classpath.txt"));
  }

  /** A lab's jars come first, so that Maven and the worker load the same classes. */
  List<Path> readWorkerClassPath() throws IOException {
    Path directory = getBuildDirectory("harness/worker");
    return concatDistinct(
        List.of(
            readTestClassPath(),
            readClassPath(directory.resolve("classpath.txt")),
            List.of(getWorkerJar())));
  }

  Path getWorkerJar() {
    return getBuildDirectory("harness/worker").resolve("worker.jar");
  }

  /** Returns the directory of the class data sharing (CDS) archive, which Maven's runs also use. */
  Path getCdsDirectory() {
    return options.home().resolve("target/archive");
  }

  /**
   * Returns the marker that the CDS archive has been checked. The launcher deletes it on each
   * build.
   */
  Path getCdsMarkerFile() {
    return getBuildDirectory("").resolve("archive-checked");
  }

  Path getArgumentsDirectory() {
    return getBuildDirectory("").resolve("arguments");
  }

  static List<Path> readClassPath(Path file) throws IOException {
    return Stream.of(Files.readString(file).strip().split(File.pathSeparator))
        .map(Path::of)
        .toList();
  }

  private Path getBuildDirectory(String module) {
    return options.home().resolve(module).resolve(options.buildDirectory());
  }

  private static <T> List<T> concatDistinct(List<List<T>> lists) {
    return lists.stream().flatMap(List::stream).distinct().toList();
  }
}
