package hbaselabs.testkit;

import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Scan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@MiniHBase
class SandboxTest {
  private static final List<Put> ROWS = List.of(put("a", "f:q", "1"), put("b", "f:q", "2"));

  @Test
  void createsTablesOnHdfsInOwnNamespace(Sandbox hbase) throws IOException {
    var table = hbase.table(ROWS).regions(2).create();

    assertThat(table.name().getNamespaceAsString()).isEqualTo(hbase.namespace());
    assertThat(table.splits()).containsExactly(key("b"));
    assertThat(hbase.folder().toUri().getScheme()).isEqualTo("hdfs");
    assertThat(
            hbase
                .fileSystem()
                .exists(new org.apache.hadoop.fs.Path("/hbase/data", hbase.namespace())))
        .isTrue();
  }

  @Test
  void loadsEqualReadOnlyTablesOnce(Sandbox hbase) throws IOException {
    TableName first = hbase.table(ROWS).readOnly().name();

    assertThat(hbase.table(ROWS).readOnly().name()).isEqualTo(first);
    assertThat(hbase.table(ROWS.subList(0, 1)).readOnly().name()).isNotEqualTo(first);
  }

  @Test
  void rejectsWritingAndDisablingReadOnlyTable(Sandbox hbase) throws IOException {
    var shared = hbase.table(ROWS).readOnly();

    assertThatThrownBy(() -> shared.table().put(put("c", "f:q", "3")))
        .hasStackTraceContaining("Write to table 'lab_");
    try (Admin admin = hbase.connection().getAdmin()) {
      assertThatThrownBy(() -> admin.disableTable(shared.name()))
          .hasStackTraceContaining("DisableTable on table 'lab_");
    }
    assertThatRows(shared.scan(new Scan())).areExactly(Rows.written(ROWS));
  }

  @Test
  void rejectsClosingProvidedConnection(Sandbox hbase) {
    assertThatThrownBy(() -> hbase.connection().close())
        .hasMessageContaining("closed the Connection");
  }

  @Test
  void neverConnectsToAnotherCluster(Sandbox hbase) throws IOException {
    try (var other = ServerSocketChannel.open()) {
      other
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      Configuration otherConfiguration = HBaseConfiguration.create();
      otherConfiguration.set(
          HConstants.ZOOKEEPER_QUORUM, "127.0.0.1:" + other.socket().getLocalPort());

      assertThatThrownBy(() -> ConnectionFactory.createConnection(otherConfiguration).close())
          .hasStackTraceContaining("the test's cluster is at " + hbase.quorum());
      assertThat(other.accept()).isNull();
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void listensOnLoopbackOnly(Sandbox hbase) throws IOException {
    hbase.table(ROWS).readOnly();
    Set<String> ownSockets = new HashSet<>();
    for (File descriptor : new File("/proc/self/fd").listFiles()) {
      try {
        ownSockets.add(Files.readSymbolicLink(descriptor.toPath()).toString());
      } catch (NoSuchFileException _) {
        // It has been closed since it was listed.
      }
    }
    List<String> addresses = new ArrayList<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] fields = line.strip().split("\\s+", -1);
        if (fields[3].equals("0A") && ownSockets.contains("socket:[" + fields[9] + "]")) {
          addresses.add(fields[1]);
        }
      }
    }

    assertThat(addresses).hasSizeGreaterThan(4).allMatch(address -> address.contains("0100007F:"));
  }
}
