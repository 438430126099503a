package hbaselabs.cli.handout;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.execution.Maven;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.FileContents;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.cli.io.ZipBuilder;
import hbaselabs.testkit.internal.config.LabProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The Maven repository inside an offline handout, which {@code .mvn/maven.config} names. It has the
 * artifacts that Maven resolves while it builds a copy of the handout, and none of Maven's records
 * of where they came from.
 */
final class OfflineRepository {
  private static final String DIRECTORY = ".mvn/repository/";

  /** The handout's own modules, which Maven builds. */
  private static final String KIT_GROUP = "hbaselabs/";

  private static final String RECORDER = "-Daether.artifactResolver.postProcessor.trustedChecksums";
  private static final String SUMMARY_FILE = "-Daether.trustedChecksumsSource.summaryFile";

  private final Path root;
  private final Path summaryDirectory;

  private OfflineRepository(Path tempDirectory) {
    root = tempDirectory.resolve("handout");
    summaryDirectory = tempDirectory.resolve("summary");
  }

  /** Whether {@code path}, relative to a handout's root, is in its repository. */
  static boolean contains(String path) {
    return path.startsWith(DIRECTORY);
  }

  /** Adds the artifacts that the files in {@code handout} need. */
  static void addTo(ZipBuilder handout, String shellLabId, boolean hasSolutions)
      throws IOException, InterruptedException {
    try (var tempDirectory = new TempDirectory()) {
      var repository = new OfflineRepository(tempDirectory.path());
      for (var file : handout.entries().entrySet()) {
        AtomicFiles.write(repository.root.resolve(file.getKey()), file.getValue());
      }
      repository.runBuilds(shellLabId, hasSolutions);
      List<String> paths = repository.readResolvedPaths();
      List<Path> localRepositories = repository.findLocalRepositories(paths);
      for (String path : paths) {
        handout.addContents(DIRECTORY + path, FileContents.of(findFile(localRepositories, path)));
      }
    }
  }

  private void runBuilds(String shellLabId, boolean hasSolutions)
      throws IOException, InterruptedException {
    // Surefire resolves its JUnit provider only when it starts tests, so -DskipTests would miss it.
    runMaven(
        "clean",
        "verify",
        "-Djunit.platform.execution.dryRun.enabled=true",
        LabProperty.WARM.toFlag(false));
    runMaven("initialize", "-f", "labs/" + shellLabId);
    if (hasSolutions) {
      // The smallest module needs the same linters as a solution.
      runMaven("compile", "-Psolutions", "-pl", "datasets");
    }
  }

  /** Maven adds each artifact that it resolves to a summary file of checksums. */
  private void runMaven(String... goals) throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of(goals));
    arguments.addAll(
        List.of(
            RECORDER + "=true",
            RECORDER + ".record=true",
            RECORDER + ".snapshots=true",
            SUMMARY_FILE + "=true",
            SUMMARY_FILE + ".originAware=false",
            SUMMARY_FILE + ".basedir=" + summaryDirectory));
    Maven.runBuild(root, arguments, "build the handout, to list its artifacts");
  }

  private List<String> readResolvedPaths() throws IOException {
    return Files.readAllLines(summaryDirectory.resolve("checksums.sha1")).stream()
        .map(line -> line.split(" +", 2)[1])
        .filter(path -> !path.startsWith(KIT_GROUP))
        .toList();
  }

  /** Maven's configuration can move or chain them, so they are derived from a class path. */
  private List<Path> findLocalRepositories(List<String> paths) throws IOException {
    var build = new HarnessBuild(new CliOptions(root, "target", root, Optional.empty()));
    return build.readCliClassPath().stream()
        .map(Path::toString)
        .flatMap(jar ->
            paths.stream()
                .filter(path -> jar.endsWith("/" + path))
                .map(path -> Path.of(jar.substring(0, jar.length() - path.length()))))
        .distinct()
        .toList();
  }

  private static Path findFile(List<Path> localRepositories, String path) {
    return localRepositories.stream()
        .map(repository -> repository.resolve(path))
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(() ->
            new CommandException(
                "The handout needs %s, which is not in %s.".formatted(path, localRepositories)));
  }
}
