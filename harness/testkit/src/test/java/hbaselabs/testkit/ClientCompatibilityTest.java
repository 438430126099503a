package hbaselabs.testkit;

import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.testkit.servers.Spy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.BufferedMutatorImpl;
import org.apache.hadoop.hbase.client.ClientScanner;
import org.apache.hadoop.hbase.client.ClusterConnection;
import org.apache.hadoop.hbase.client.HBaseAdmin;
import org.apache.hadoop.hbase.client.HTable;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.Test;

/** Code that works on a real cluster works in a sandbox, and leaves nothing for the next one. */
@MiniHBase
class ClientCompatibilityTest {
  @Test
  void metersClientsCastToHBaseClasses(Sandbox hbase) throws IOException {
    TableName name = hbase.emptyTable("f").create().name();
    var connection = (ClusterConnection) hbase.connection();

    try (var admin = (HBaseAdmin) connection.getAdmin();
        var table = (HTable) connection.getTable(name);
        var mutator = (BufferedMutatorImpl) connection.getBufferedMutator(name)) {
      assertThat(admin.tableExists(name)).isTrue();
      table.put(put("a", "f:q", "1"));
      mutator.mutate(put("b", "f:q", "2"));
      mutator.flush();
      try (var scanner = (ClientScanner) table.getScanner(new Scan())) {
        assertThat(Rows.of(scanner).keyTexts()).containsExactly("a", "b");
      }
    }

    assertThat(hbase.cost().mutations()).isEqualTo(2);
    assertThat(hbase.cost().rowsShipped()).isEqualTo(2);
  }

  @Test
  void tracksCastAndBuiltClientsUntilClosed(Sandbox hbase) throws IOException {
    TableName name = hbase.emptyTable("f").create().name();

    try (var _ = (HBaseAdmin) hbase.connection().getAdmin();
        var _ =
            (HTable)
                hbase.connection().getTableBuilder(name, null).setOperationTimeout(9_000).build()) {
      assertThat(hbase.cost().leftOpen())
          .extracting(Cost.Leak::typeName)
          .containsExactly("Admin", "Table");
    }
  }

  @Test
  void interceptsCallsThroughCastSpy(Sandbox hbase) throws IOException {
    List<String> calls = new ArrayList<>();
    Table spy =
        Spy.on(
            Table.class,
            hbase.emptyTable("f").create().table(),
            call -> {
              calls.add(call.name());
              return call.proceed();
            });

    assertThat(((HTable) spy).incrementColumnValue(key("a"), key("f"), key("q"), 7)).isEqualTo(7);
    assertThat(calls).containsExactly("incrementColumnValue");
  }

  @Test
  void rejectsClosingConnectionThroughAdmin(Sandbox hbase) throws IOException {
    try (Admin admin = hbase.connection().getAdmin()) {
      assertThatThrownBy(() -> admin.getConnection().close())
          .hasMessageContaining("closed the Connection");
    }
  }

  @Test
  void keepsServersRunningAfterFileSystemsAreClosed(Sandbox hbase) throws IOException {
    FileSystem.get(hbase.configuration()).close();
    FileSystem.closeAllForUGI(UserGroupInformation.getCurrentUser());

    var table = hbase.table(List.of(put("a", "f:q", "1"))).create();
    hbase.admin().flush(table.name());

    assertThat(table.rows().keyTexts()).containsExactly("a");
    assertThat(hbase.fileSystem().exists(hbase.folder())).isTrue();
  }

  @Test
  void givesNextSandboxFreshHdfsState() throws IOException {
    var scratch = new Path("/tmp/step-1");
    for (int round = 0; round < 2; round++) {
      try (Sandbox hbase = Sandbox.open()) {
        FileSystem files = FileSystem.get(hbase.configuration());
        assertThat(files.getWorkingDirectory()).isEqualTo(files.getHomeDirectory());
        assertThat(files.exists(scratch)).isFalse();

        files.mkdirs(scratch);
        files.setWorkingDirectory(scratch);
      }
    }
  }
}
