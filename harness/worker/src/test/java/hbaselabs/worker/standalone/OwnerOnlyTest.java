package hbaselabs.worker.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.internal.config.LabProperty;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** Runs a cluster with its web UI as one user, and connects as that user, another and root. */
@Timeout(120)
@EnabledIf("canSwitchUser")
class OwnerOnlyTest {
  private static final int OWNER_UID = 4321;
  private static final int OTHER_UID = 4322;
  private static final String LISTEN_STATE = "0A";

  @TempDir static Path directory;
  private static StandaloneCluster cluster;

  /** The user keeps root's file access, since the class path may be in root's home directory. */
  private static List<String> buildSetprivCommand(int uid, String... command) {
    List<String> words =
        new ArrayList<>(
            List.of(
                "setpriv",
                "--reuid=" + uid,
                "--regid=" + uid,
                "--clear-groups",
                "--securebits=+no_setuid_fixup",
                "--inh-caps=+dac_override",
                "--ambient-caps=+dac_override"));
    Collections.addAll(words, command);
    return words;
  }

  static boolean canSwitchUser() throws InterruptedException {
    try {
      return new ProcessBuilder(buildSetprivCommand(OWNER_UID, "true")).start().waitFor() == 0;
    } catch (IOException _) {
      return false;
    }
  }

  @BeforeAll
  static void startCluster() throws Exception {
    cluster =
        new StandaloneCluster(
            directory,
            buildSetprivCommand(OWNER_UID),
            LabProperty.WEB.toFlag(true),
            LabProperty.DATA.toFlag(directory.resolve("data")));
    assertThat(cluster.awaitStatus().error()).isNull();
  }

  @AfterAll
  static void killCluster() {
    cluster.close();
  }

  @Test
  void closesConnectionsOfAnotherUserOnEveryPort() throws Exception {
    List<Integer> ports = listListeningPorts(cluster.getProcess().pid());

    // ZooKeeper, two of the NameNode, four of the DataNode, and two of each HBase server.
    assertThat(ports).hasSizeGreaterThanOrEqualTo(11);
    for (int port : ports) {
      // A server that accepts a silent client waits for it, so the read times out.
      assertThat(runClient(OTHER_UID, port, "read -t 5 <&3; echo $?"))
          .as("The exit code of read on port %d, where 1 is end-of-stream", port)
          .isEqualTo("1\n");
    }
  }

  @Test
  void servesWebUiToOwnerOnly() throws Exception {
    int port = URI.create(cluster.awaitStatus().webUi()).getPort();
    String request = "env printf 'GET /master-status HTTP/1.0\\r\\n\\r\\n' >&3; cat <&3";

    assertThat(runClient(OWNER_UID, port, request)).contains("200 OK", "user_info");
    assertThat(runClient(OTHER_UID, port, request)).isEmpty();
  }

  @Test
  void servesRoot() throws Exception {
    try (Connection connection = cluster.connect();
        Admin admin = connection.getAdmin()) {
      assertThat(admin.tableExists(TableName.valueOf("fruit"))).isTrue();
    }
  }

  @Test
  void createsPrivateScratchAndDataDirectories() throws IOException {
    try (Stream<Path> entries = Files.list(directory)) {
      assertThat(entries.filter(entry -> !entry.getFileName().toString().startsWith("run")))
          .hasSize(2)
          .allSatisfy(entry ->
              assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(entry)))
                  .isEqualTo("rwx------"));
    }
  }

  /** Runs {@code script} with descriptor 3 connected to {@code port}, and returns its output. */
  private static String runClient(int uid, int port, String script) throws IOException {
    String connect = "exec 3<>/dev/tcp/127.0.0.1/%d || exit; ".formatted(port);
    return new ProcessBuilder(buildSetprivCommand(uid, "bash", "-c", connect + script))
        .start()
        .inputReader(UTF_8)
        .readAllAsString();
  }

  private static List<Integer> listListeningPorts(long pid) throws IOException {
    Set<String> openFiles = new HashSet<>();
    try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + pid + "/fd"))) {
      for (Path descriptor : descriptors.toList()) {
        try {
          openFiles.add(Files.readSymbolicLink(descriptor).toString());
        } catch (NoSuchFileException _) {
          // It has been closed since it was listed.
        }
      }
    }
    List<Integer> ports = new ArrayList<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] columns = line.strip().split("\\s+", -1);
        if (columns[3].equals(LISTEN_STATE) && openFiles.contains("socket:[" + columns[9] + "]")) {
          ports.add(Integer.parseInt(columns[1].replaceFirst(".*:", ""), 16));
        }
      }
    }
    return ports;
  }
}
