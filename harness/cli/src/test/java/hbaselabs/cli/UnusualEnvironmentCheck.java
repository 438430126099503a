package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * A handout on a machine with several unusual conditions: spaces and Chinese in the path, CRLF, an
 * Arabic locale, an invalid HADOOP_HOME, no network, a host name that does not resolve, and a user
 * who is not root and has no name.
 */
@Timeout(600)
@TestInstance(Lifecycle.PER_CLASS)
@EnabledIf("hbaselabs.cli.GradeTest#isSandboxAvailable")
class UnusualEnvironmentCheck {
  private static final String MAVEN_COMMAND = "mvn -B test -pl labs/05-paging";
  private static final String LAB_COMMAND = "bash lab test 05";
  static final List<String> TEST_COMMANDS = List.of(MAVEN_COMMAND, LAB_COMMAND);

  @TempDir static Path tempDirectory;
  private Path handoutRoot;
  private Path sandboxTempDirectory;

  @BeforeAll
  void unzipAndRunOnce() throws Exception {
    handoutRoot = HalfSolvedHandout.createIn(tempDirectory);
    sandboxTempDirectory = Files.createDirectory(tempDirectory.resolve("tmp"));
    // The only run with a network, in case this machine lacks a plugin.
    CommandResult.run(CommandResult.buildCommand(handoutRoot, "mvn", "-B", "test", "-DskipTests"))
        .assertSucceeded();
  }

  private ProcessBuilder buildSandboxedCommand(String script, String... mounts) {
    String repository = System.getProperty("lab.repository");
    List<String> command = new ArrayList<>();
    Collections.addAll(
        command,
        ("bwrap --die-with-parent --unshare-user --uid 4321 --gid 4321 --unshare-net --unshare-uts"
                + " --hostname no-such-host --ro-bind / / --dev /dev")
            .split(" "));
    Collections.addAll(command, "--bind", sandboxTempDirectory.toString(), "/tmp");
    Collections.addAll(command, mounts);
    for (String writable : List.of(repository, handoutRoot.toString())) {
      Collections.addAll(command, "--bind", writable, writable);
    }
    Collections.addAll(command, "sh", "-c", "exec " + script);
    var builder = new ProcessBuilder(command).directory(handoutRoot.toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA_TOOL_OPTIONS", "-Duser.language=ar -Duser.country=EG",
                "MAVEN_OPTS", "-Duser.home=" + System.getProperty("user.home"),
                "HADOOP_HOME", "/no/such",
                "HADOOP_USER_NAME", "a b"));
    return builder;
  }

  private static Map<String, String> parseStatusSymbols(CommandResult result) {
    return Pattern.compile("(?m)^([✓✗·]) (05\\.\\d) ")
        .matcher(result.stdout())
        .results()
        .collect(Collectors.toMap(line -> line.group(2), line -> line.group(1)));
  }

  private void assertExpectedVerdicts(CommandResult result) {
    assertThat(parseStatusSymbols(result))
        .as(result.stdout() + result.stderr())
        .hasSize(8)
        .containsEntry("05.2", "✓")
        .containsEntry("05.6", "✗");
    assertThat(parseStatusSymbols(result).values()).filteredOn("·"::equals).hasSize(6);
    assertThat(result.stdout()).contains("Reverse the list");
    assertThat(result.stdout().lines()).hasSizeLessThan(80);
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(listKitTempDirectories()).isEmpty();
  }

  private List<String> listKitTempDirectories() {
    return List.of(sandboxTempDirectory.toFile().list((_, name) -> name.startsWith("hbase-labs-")));
  }

  @ParameterizedTest
  @FieldSource("TEST_COMMANDS")
  void runAfterKillSucceedsAndDeletesTempDirectories(String command) throws Exception {
    Process sandbox = buildSandboxedCommand(command).redirectErrorStream(true).start();
    assertThat(sandbox.inputReader().lines().filter(line -> line.contains("05.1")).findFirst())
        .isPresent();
    List<ProcessHandle> descendants = sandbox.descendants().toList();
    descendants.forEach(ProcessHandle::destroyForcibly);
    sandbox.waitFor();
    assertThat(listKitTempDirectories()).isNotEmpty();

    assertExpectedVerdicts(CommandResult.run(buildSandboxedCommand(command)));
  }

  @ParameterizedTest
  @FieldSource("TEST_COMMANDS")
  void reportsFullTempDisk(String command) throws Exception {
    var result =
        CommandResult.run(buildSandboxedCommand(command, "--size", "1000000", "--tmpfs", "/tmp"));

    assertThat(result.stdout() + result.stderr())
        .contains("200 MB of disk in /tmp", "Make room")
        .doesNotContain("usual speed");
    assertThat(result.exitCode()).isNotZero();
  }

  @ParameterizedTest
  @FieldSource("TEST_COMMANDS")
  void reportsLowOpenFileLimit(String command) throws Exception {
    var result =
        CommandResult.run(buildSandboxedCommand("sh -c 'ulimit -n 256 && " + command + "'"));

    assertThat(result.stdout() + result.stderr()).contains("ulimit -n 1024");
    assertThat(result.exitCode()).isNotZero();
  }

  @ParameterizedTest
  @FieldSource("TEST_COMMANDS")
  void reportsLowOpenFileLimitBeforeFirstCompilation(String command) throws Exception {
    Path unbuiltRoot =
        HalfSolvedHandout.createIn(Files.createTempDirectory(sandboxTempDirectory, "unbuilt"));
    ProcessBuilder builder =
        buildSandboxedCommand("sh -c 'cd \"/tmp/$ROOT\" && ulimit -n 256 && " + command + "'");
    builder.environment().put("ROOT", sandboxTempDirectory.relativize(unbuiltRoot).toString());

    var result = CommandResult.run(builder);

    assertThat(result.stdout() + result.stderr())
        .contains("the limit is 256", "ulimit -n 1024")
        .doesNotContain("cannot access");
    assertThat(result.exitCode()).isNotZero();
  }

  @Test
  void createsCdsArchiveInSecondRunAndIgnoresCorruptOne() throws Exception {
    Path archive = handoutRoot.resolve("target/archive/classes.jsa");
    FileUtils.deleteDirectory(archive.getParent().toFile());
    assertExpectedVerdicts(CommandResult.run(buildSandboxedCommand(MAVEN_COMMAND)));
    assertThat(archive).doesNotExist();
    assertExpectedVerdicts(CommandResult.run(buildSandboxedCommand(MAVEN_COMMAND)));
    FileTime modifiedTime = Files.getLastModifiedTime(archive);
    assertThat(archive.toFile().setWritable(true)).isTrue();
    try (var file = FileChannel.open(archive, StandardOpenOption.WRITE)) {
      file.write(ByteBuffer.allocate(1 << 20), file.size() / 2);
    }
    // A newer timestamp would cause a rebuild before the archive is used.
    Files.setLastModifiedTime(archive, modifiedTime);

    assertExpectedVerdicts(CommandResult.run(buildSandboxedCommand(MAVEN_COMMAND)));
  }

  @Test
  void readsHintsFromLessonWithCrlf() throws Exception {
    assertThat(CommandResult.run(buildSandboxedCommand("bash lab hint 05.1")).stdout())
        .contains("Hint 1 of 3");
  }
}
