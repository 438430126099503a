package hbaselabs.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.FileContents;
import hbaselabs.cli.io.LockFile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher with a stub for Maven, which installs a CLI that prints its arguments. */
@Timeout(300)
class LauncherTest {
  private static final String SOURCE =
      "harness/cli/src/main/java/hbaselabs/cli/launcher/Launcher.java";

  @TempDir static Path stubDirectory;
  private Path home;

  static void copyLauncher(Path directory) throws IOException {
    for (String file : List.of("lab", SOURCE)) {
      FileUtils.copyFile(
          CourseFixture.HOME.resolve(file).toFile(), directory.resolve(file).toFile());
    }
  }

  @BeforeAll
  static void buildStubCli() throws IOException {
    Path main =
        Files.writeString(
            stubDirectory.resolve("Main.java"),
            "package hbaselabs.cli; class Main { void main(String[] words) { IO.println(java.util.List.of(words)); } }");
    String classes = stubDirectory.resolve("classes").toString();
    runTool(
        "javac",
        "-proc:none",
        "-d",
        classes,
        main.toString(),
        CourseFixture.HOME.resolve(SOURCE).toString());
    runTool("jar", "cf", stubDirectory.resolve("cli.jar").toString(), "-C", classes, ".");
  }

  private static void runTool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  @BeforeEach
  void createKit(@TempDir Path tempDirectory) throws IOException {
    home = tempDirectory.resolve("my \"labs\" #实验");
    copyLauncher(home);
    Files.writeString(home.resolve("pom.xml"), "");
    writeMaven(
        """
        for module in harness/cli harness/worker labs; do
          mkdir -p $module/target/lab
          cp '%1$s' $module/target/lab/cli.jar
          echo '%1$s' | tee $module/target/lab/classpath.txt >$module/target/lab/test-classpath.txt
        done
        """
            .formatted(stubDirectory.resolve("cli.jar")));
  }

  private void writeMaven(String script) throws IOException {
    AtomicFiles.write(
        home.resolve("bin/mvn"),
        FileContents.of(("#!/bin/sh\n" + script + "\n").getBytes(StandardCharsets.UTF_8)));
  }

  private void shortenBuildTimeout() throws IOException {
    new CourseFixture(home)
        .replaceText(SOURCE, "BUILD_TIMEOUT_SECONDS = 3600", "BUILD_TIMEOUT_SECONDS = 1");
  }

  private CommandResult runLauncher(Map<String, String> variables) throws Exception {
    ProcessBuilder command = CommandResult.buildCommand(home, "bash", "lab", "hint", "@a b");
    command.environment().put("BASH_COMPAT", "3.2");
    command
        .environment()
        .put("PATH", home.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
    command.environment().putAll(variables);
    return CommandResult.run(command);
  }

  private CommandResult runLauncher() throws Exception {
    return runLauncher(Map.of());
  }

  @Test
  void rebuildsForContentsAndNotForDates() throws Exception {
    assertThat(runLauncher().assertSucceeded().stdout()).isEqualTo("[hint, @a b]\n");

    Files.setLastModifiedTime(home.resolve("pom.xml"), FileTime.fromMillis(0));
    assertThat(runLauncher().assertSucceeded().stderr()).doesNotContain("Building");
    Files.writeString(home.resolve("pom.xml"), "edit");
    Files.setLastModifiedTime(home.resolve("pom.xml"), FileTime.fromMillis(0));
    assertThat(runLauncher().assertSucceeded().stderr()).contains("Building");
  }

  @Test
  void rebuildsIfInputChangedDuringBuildAndWasRestored() throws Exception {
    Files.writeString(home.resolve("bin/mvn"), "echo edit >pom.xml", APPEND);
    runLauncher().assertSucceeded();
    Files.writeString(home.resolve("pom.xml"), "");

    assertThat(runLauncher().stderr()).contains("Building");
  }

  @Test
  void runsWithCollectorFromEnvironmentAndLockFileOfKilledBuild() throws Exception {
    AtomicFiles.writeString(home.resolve("target/lab/build.lock"), "1");

    assertThat(runLauncher(Map.of("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")).assertSucceeded().stdout())
        .contains("hint");
  }

  @Test
  void namesMissingJava() throws Exception {
    var result = runLauncher(Map.of("JAVA_HOME", home.toString()));

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stderr()).contains("Install a JDK 25", home.toString());
  }

  @Test
  void showsMavenErrors() throws Exception {
    writeMaven("echo '[INFO] noise'; echo '[ERROR] the cause'; exit 1");

    var result = runLauncher();

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stderr())
        .contains("[ERROR] the cause", "build.log")
        .doesNotContain("noise", "JDK");
  }

  @Test
  void waitForLockTimesOut() throws Exception {
    shortenBuildTimeout();
    try (var _ = LockFile.acquire(home.resolve("target/lab/build.lock"))) {
      var result = runLauncher();

      assertThat(result.exitCode()).isEqualTo(2);
      assertThat(result.stderr()).contains("Timed out", "build.lock");
    }
  }

  @Test
  void buildTimesOut() throws Exception {
    shortenBuildTimeout();
    writeMaven("exec tail -f /dev/null");

    var result = runLauncher();

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stderr()).contains("timed out");
  }
}
