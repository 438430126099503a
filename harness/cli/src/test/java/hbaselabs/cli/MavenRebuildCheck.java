package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.io.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maven builds the bytes on disk, whatever their dates. */
@Timeout(900)
class MavenRebuildCheck {
  @TempDir Path tempDirectory;

  @ParameterizedTest
  @CsvSource({
    "labs,-Dbuild.directory.name=target,target",
    "solutions,-Psolutions,target/solutions"
  })
  void compilesFilesThatKeepTheirDateAndSize(
      String answerRoot, String option, String buildDirectory) throws Exception {
    Path zip = tempDirectory.resolve("kit.zip");
    new CourseFixture(CourseFixture.HOME)
        .runLab("handout", "--labs", "05", "--with-solutions", "05", "--out", zip.toString())
        .assertSucceeded();
    ZipFiles.unzip(zip, tempDirectory);
    Path root = tempDirectory.resolve("hbase-labs");
    Map<String, String> outputsBySourceDirectory =
        Map.of(
            answerRoot + "/05-paging/src/main",
            "labs/05-paging/" + buildDirectory + "/classes",
            "labs/05-paging/src/test",
            "labs/05-paging/" + buildDirectory + "/test-classes",
            "datasets/src/main",
            "datasets/" + buildDirectory + "/classes",
            "harness/testkit/src/main",
            "harness/testkit/" + buildDirectory + "/classes");
    ProcessBuilder maven =
        CommandResult.buildCommand(
            root,
            "mvn",
            "-B",
            "test-compile",
            "-pl",
            "labs/05-paging",
            "-Dspotless.check.skip",
            option);

    for (String directory : outputsBySourceDirectory.keySet()) {
      writeProbe(root.resolve(directory), "before");
    }
    CommandResult.run(maven).assertSucceeded();
    // One directory at a time, so that no module is recompiled only because its dependency was.
    for (var entry : outputsBySourceDirectory.entrySet()) {
      String classFile = writeProbe(root.resolve(entry.getKey()), "edited");
      CommandResult.run(maven).assertSucceeded();

      assertThat(root.resolve(entry.getValue()).resolve(classFile))
          .content(StandardCharsets.ISO_8859_1)
          .contains("edited");
    }
  }

  /** Returns the path of its class file. */
  private static String writeProbe(Path sourceDirectory, String value) throws IOException {
    String packageName =
        (sourceDirectory.getParent().resolveSibling("").getFileName()
                + ""
                + sourceDirectory.getFileName())
            .replaceAll("[^a-z]", "");
    Path file = sourceDirectory.resolve("java/" + packageName + "/Probe.java");
    AtomicFiles.writeString(
        file,
        "package %s;\n\nfinal class Probe {\n  static final String VALUE = \"%s\";\n\n  private Probe() {}\n}\n"
            .formatted(packageName, value));
    Files.setLastModifiedTime(file, FileTime.from(Instant.parse("2001-01-01T00:00:00Z")));
    return packageName + "/Probe.class";
  }
}
