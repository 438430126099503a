package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An offline handout, with no network and an empty local Maven repository. */
@Timeout(900)
class OfflineHandoutCheck {
  @TempDir Path tempDirectory;

  private Path writeHandout(String name, String... options) throws Exception {
    Path zip = tempDirectory.resolve(name);
    ProcessBuilder command =
        CommandResult.buildCommand(
            CourseFixture.HOME, "./lab", "handout", "--labs", "05", "--out", zip.toString());
    Collections.addAll(command.command(), options);
    CommandResult.run(command).assertSucceeded();
    return zip;
  }

  private static List<String> listArtifacts(Path zipFile) throws IOException {
    try (var zip = new ZipFile(zipFile.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.contains("/.mvn/repository/"))
          .toList();
    }
  }

  /** The heap is much smaller than an offline handout. */
  private static void applyUpdate(Path root, Path zip) throws Exception {
    ProcessBuilder command = new CourseFixture(root).buildLabCommand("update", zip.toString());
    command.command().add(1, "-Xmx48m");
    CommandResult.run(command).assertSucceeded();
  }

  private String runOffline(Path directory, String... words) throws Exception {
    List<String> command =
        new ArrayList<>(List.of("bwrap", "--dev-bind", "/", "/", "--unshare-net"));
    Collections.addAll(command, words);
    var builder = new ProcessBuilder(command).directory(directory.toFile());
    builder
        .environment()
        .put("MAVEN_ARGS", "-B -Dmaven.repo.local=" + tempDirectory.resolve("empty"));
    return CommandResult.run(builder).assertSucceeded().stdout();
  }

  @Test
  void artifactsSurviveUpdatesAndSufficeForMavenAndLauncher() throws Exception {
    Path offlineZip = writeHandout("offline.zip", "--offline");
    // The instructor's repository has the linter, and lab 05 needs neither that nor Hive.
    assertThat(listArtifacts(offlineZip))
        .anyMatch(name -> name.contains("/jruby-base/"))
        .noneMatch(name -> name.matches(".*/(hive|nullaway|hbaselabs)/.*"))
        .allMatch(name -> name.endsWith(".jar") || name.endsWith(".pom"));

    Path unzipped = HalfSolvedHandout.createIn(tempDirectory);
    applyUpdate(unzipped, offlineZip);
    applyUpdate(unzipped, writeHandout("newer.zip"));
    Path root = Files.move(unzipped, unzipped.resolveSibling("moved"));

    assertThat(runOffline(root, "mvn", "test", "-pl", "labs/05-paging", "-Dtest=PagerTest"))
        .contains("1 of 1 tasks pass");
    assertThat(runOffline(root, "sh", "-c", "echo list | bash lab shell")).contains("user_info");
    // A dependency's POM can name other artifacts for the student's CPU than for the instructor's.
    String otherCpu = System.getProperty("os.arch").equals("aarch64") ? "amd64" : "aarch64";
    runOffline(
        root.resolve("labs/05-paging"), "mvn", "test", "-DskipTests", "-Dos.arch=" + otherCpu);
  }
}
