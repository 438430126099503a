package hbaselabs.testkit.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.mapreduce.HadoopHome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@MiniHBase(timeoutSeconds = 120)
class HadoopMachineTest {

  @Test
  @DisplayName("yarn jar has Hadoop, and has HBase only through HADOOP_CLASSPATH")
  void addsHBaseOnlyThroughHadoopClasspath(Sandbox hbase, @TempDir Path directory)
      throws Exception {
    String probe =
        """
        for (String name : List.of("org.apache.hadoop.fs.Path", "org.apache.hadoop.hbase.client.Scan")) {
          IO.println("has " + Class.forName(name).getSimpleName());
        }
        """;

    var exit =
        runProbe(
            hbase,
            directory,
            probe,
            "yarn jar p.jar Probe; HADOOP_CLASSPATH=$(hbase mapredcp) yarn jar p.jar Probe");

    assertThat(exit.output())
        .containsSubsequence("has Path", "ClassNotFoundException", "has Path", "has Scan");
    assertThat(exit.code()).isZero();
  }

  @Test
  @DisplayName("A JVM that asks for every address gets loopback, and a failure gives its exit code")
  void bindsWildcardAddressToLoopback(Sandbox hbase, @TempDir Path directory) throws Exception {
    // The sockets are bound and never listen, so nothing could connect even if this failed.
    String probe =
        """
        try (var plain = new Socket(); var channel = java.nio.channels.SocketChannel.open()) {
          plain.bind(new InetSocketAddress(0));
          channel.bind(new InetSocketAddress(0));
          IO.println(plain.getLocalAddress().isLoopbackAddress() + " " + channel.socket().getLocalAddress().isLoopbackAddress());
        }
        System.exit(3);
        """;

    var exit = runProbe(hbase, directory, probe, "yarn jar p.jar Probe");

    assertThat(exit.output()).contains("true true");
    assertThat(exit.code()).isEqualTo(3);
  }

  @Test
  @DisplayName("A JVM ends when the process that it belongs to is killed")
  void exitsWhenParentIsKilled(Sandbox hbase, @TempDir Path directory) throws Exception {
    var home = new HadoopHome(hbase.configuration());
    Path waiter =
        Files.writeString(
            directory.resolve("Waiter.java"),
            "void main() throws Exception { IO.println(); System.in.read(); }");
    Process parent = new ProcessBuilder("cat").start();
    List<String> command = new ArrayList<>(home.buildJavaCommand(directory.toString()));
    command.replaceAll(word ->
        word.startsWith("-javaagent") ? word.replaceFirst("\\d+$", "" + parent.pid()) : word);
    command.add(waiter.toString());
    Process child = new ProcessBuilder(command).start();
    try {
      assertThat(child.getInputStream().read()).as("The child has started").isEqualTo('\n');

      parent.destroyForcibly();

      assertThat(child.waitFor(Duration.ofSeconds(30))).isTrue();
    } finally {
      parent.destroyForcibly();
      child.destroyForcibly();
    }
  }

  private static HadoopMachine.Exit runProbe(
      Sandbox hbase, Path directory, String main, String commands) throws Exception {
    Path source =
        Files.writeString(
            directory.resolve("Probe.java"),
            "import module java.base; public class Probe { public static void main(String[] a) throws Exception { %s } }"
                .formatted(main));
    Path script =
        Files.writeString(
            directory.resolve("run.sh"),
            "javac -d . \"$1\" && jar cf p.jar Probe.class\n" + commands);
    try (var machine = new HadoopMachine(hbase)) {
      return machine.runScript(script, Map.of(), source);
    }
  }
}
