package hbaselabs.testkit;

import static hbaselabs.testkit.Shell.put;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.ScratchDirectory;
import hbaselabs.testkit.jobs.HadoopMachine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.xerial.snappy.Snappy;

/** The kit's JVM flags, on a host with its own JVM options and a restricted temporary directory. */
@Timeout(120)
class HostRestrictionsTest {
  @TempDir Path directory;

  /** Uses each feature that depends on the host, and prints the results. */
  static final class HostFeaturesMain {
    private static final int OPEN_FILE_COUNT = 10;

    private HostFeaturesMain() {}

    static void main() {
      try (var hbase = Sandbox.open();
          var machine = new HadoopMachine(hbase)) {
        System.out.println(hbase.table(List.of(put("a", "f:q", "1"))).create().rows());
        System.out.println(Snappy.uncompressString(Snappy.compress("decompressed")));
        for (int index = 0; index < OPEN_FILE_COUNT; index++) {
          var out = hbase.fileSystem().create(new org.apache.hadoop.fs.Path("open-" + index));
          out.write(0);
          out.hflush();
        }
        Path script = Files.writeString(Path.of("run.sh"), "yarn jar").toAbsolutePath();
        System.out.println(machine.runScript(script, Map.of()).output());
        try (Stream<Path> files = Files.walk(ScratchDirectory.get())) {
          System.out.println("symbolic links: " + files.filter(Files::isSymbolicLink).count());
        }
      } catch (Exception | LinkageError e) {
        System.out.println(ExceptionUtils.getStackTrace(e));
      } finally {
        System.exit(0);
      }
    }
  }

  static boolean canMount() throws InterruptedException {
    try {
      return new ProcessBuilder("unshare", "-rm", "true").start().waitFor() == 0;
    } catch (IOException _) {
      return false;
    }
  }

  @Test
  @EnabledIf("canMount")
  void runsWithG1AndIpv6PreferenceInSmallNoexecDirectory() throws IOException {
    Path temp = Files.createDirectory(directory.resolve("temp"));
    Files.writeString(directory.resolve("hosts"), "::1 localhost\n127.0.0.1 localhost\n");
    String script =
        "mount -t tmpfs -o noexec,size=500m tmpfs temp && mount --bind hosts /etc/hosts"
            + " && exec \"$@\"";
    List<String> command = new ArrayList<>(List.of("unshare", "-rm", "sh", "-c", script, "sh"));
    command.addAll(ChildJvm.buildCommand("-Djava.io.tmpdir=" + temp));
    Collections.addAll(
        command, "-cp", System.getProperty("java.class.path"), HostFeaturesMain.class.getName());

    String output = runProcess(command, "-XX:+UseG1GC -Djava.net.preferIPv6Addresses=true");

    assertThat(output).contains("value=1", "decompressed", "RunJar jarFile", "symbolic links: 0\n");
    assertThat(directory.resolve("target").toFile().list()).containsOnly("cluster.log");
  }

  @Test
  void usesSerialCollectorUnlessUserSelectsAnother() throws IOException {
    Path optionsFile = Path.of("src/main/resources/hbaselabs/jvm.options");
    List<String> command =
        List.of(
            ChildJvm.getJavaExecutable().toString(),
            "@" + optionsFile.toAbsolutePath(),
            "-Xlog:gc",
            "-version");

    assertThat(runProcess(command, "")).contains("Using Serial").doesNotContain("warning");
    assertThat(runProcess(command, "-XX:+UseG1GC")).contains("Using G1");
    assertThat(runProcess(command, "-XX:+UseParallelGC")).contains("Using Parallel");
  }

  private String runProcess(List<String> command, String toolOptions) throws IOException {
    var builder =
        new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
    builder.environment().put("JAVA_TOOL_OPTIONS", toolOptions);
    return builder.start().inputReader(UTF_8).readAllAsString();
  }
}
