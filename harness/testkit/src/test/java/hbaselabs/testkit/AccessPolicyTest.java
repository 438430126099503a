package hbaselabs.testkit;

import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.SnapshotDescription;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.io.hfile.HFile;
import org.apache.hadoop.hbase.io.hfile.HFileContextBuilder;
import org.apache.hadoop.hbase.quotas.QuotaSettingsFactory;
import org.apache.hadoop.hbase.tool.BulkLoadHFiles;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The code under test cannot change data that belongs to someone else on the same cluster. */
@MiniHBase(timeoutSeconds = 60)
class AccessPolicyTest {
  private static final TableName OTHER_TABLE = TableName.valueOf("student");
  private static final String OTHER_SNAPSHOT = "student-backup";
  private static final List<Path> OTHER_FILES =
      List.of(new Path("/output/part-0"), new Path("/tmp/theirs/part-0"));

  @BeforeAll
  static void createOtherPeoplesData() throws IOException {
    try (Sandbox hbase = Sandbox.open()) {
      hbase
          .admin()
          .createTable(
              TableDescriptorBuilder.newBuilder(OTHER_TABLE)
                  .setColumnFamily(ColumnFamilyDescriptorBuilder.of("f"))
                  .build());
      hbase.tableAt(OTHER_TABLE).put(put("a", "f:q", "theirs"));
      hbase.admin().snapshot(OTHER_SNAPSHOT, OTHER_TABLE);
      for (Path file : OTHER_FILES) {
        hbase.fileSystem().create(file).close();
      }
    }
  }

  @AfterEach
  void checkOtherPeoplesData(Sandbox hbase) throws IOException {
    assertThat(hbase.tableAt(OTHER_TABLE).rows())
        .isEqualTo(Rows.written(put("a", "f:q", "theirs")));
    assertThat(hbase.admin().listSnapshots())
        .extracting(SnapshotDescription::getName)
        .contains(OTHER_SNAPSHOT);
    for (Path file : OTHER_FILES) {
      assertThat(hbase.fileSystem().listStatus(file.getParent())).hasSize(1);
    }
  }

  @AfterAll
  static void deleteOtherPeoplesData() throws IOException {
    try (Sandbox hbase = Sandbox.open()) {
      hbase.admin().deleteSnapshot(OTHER_SNAPSHOT);
      hbase.admin().disableTable(OTHER_TABLE);
      hbase.admin().deleteTable(OTHER_TABLE);
    }
  }

  private static <T> void assertAllRejected(T client, List<IOConsumer<T>> calls) {
    for (IOConsumer<T> call : calls) {
      assertThatThrownBy(() -> call.accept(client), "call %d", calls.indexOf(call))
          .hasStackTraceContaining("rejected");
    }
  }

  @Test
  void rejectsAdminCallsOutsideNamespace(Sandbox hbase) throws IOException {
    byte[] region = hbase.admin().getRegions(OTHER_TABLE).getFirst().getEncodedNameAsBytes();
    TableName own = hbase.emptyTable("f").create().name();
    var lookalike =
        TableDescriptorBuilder.newBuilder(hbase.admin().getDescriptor(OTHER_TABLE))
            .setValue("note", hbase.namespace())
            .build();

    try (Admin client = hbase.connection().getAdmin()) {
      assertAllRejected(
          client,
          List.of(
              admin -> admin.deleteSnapshot(OTHER_SNAPSHOT),
              admin -> admin.snapshot("copy", OTHER_TABLE),
              admin -> admin.cloneSnapshot(OTHER_SNAPSHOT, TableName.valueOf("clone")),
              admin -> admin.disableTable(OTHER_TABLE),
              admin -> admin.modifyTable(lookalike),
              admin -> admin.deleteColumnFamily(OTHER_TABLE, key("f")),
              admin -> admin.flush(OTHER_TABLE),
              admin -> admin.majorCompact(OTHER_TABLE),
              admin -> admin.split(OTHER_TABLE, key("m")),
              admin -> admin.move(region),
              admin -> admin.createNamespace(NamespaceDescriptor.create("mine").build()),
              admin -> admin.balancerSwitch(false, true),
              admin -> admin.setQuota(QuotaSettingsFactory.unthrottleUser("student", own)),
              Admin::shutdown));
    }
  }

  @Test
  void allowsAdminCallsInNamespace(Sandbox hbase) throws IOException {
    var table = hbase.table(List.of(put("a", "f:q", "1"))).create();

    try (Admin admin = hbase.connection().getAdmin()) {
      admin.flush(table.name());
      admin.majorCompact(table.name());
      admin.move(admin.getRegions(table.name()).getFirst().getEncodedNameAsBytes());
      admin.snapshot("any-name", table.name());
      admin.cloneSnapshot("any-name", hbase.tableName("clone"));
      admin.deleteSnapshot("any-name");
      admin.disableTable(table.name());
      admin.truncateTable(table.name(), false);
    }

    assertThat(table.rows()).isEmpty();
    assertThat(hbase.tableAt(hbase.tableName("clone")).rows().keyTexts()).containsExactly("a");
  }

  @Test
  void rejectsBulkLoadIntoOtherTable(Sandbox hbase) throws IOException {
    Path directory = hbase.folder();
    try (var writer =
        HFile.getWriterFactoryNoCache(hbase.configuration())
            .withPath(hbase.fileSystem(), new Path(directory, "f/file"))
            .withFileContext(new HFileContextBuilder().build())
            .create()) {
      writer.append(new KeyValue(key("b"), key("f"), key("q"), 1, key("mine")));
    }

    assertThatThrownBy(
            () -> BulkLoadHFiles.create(hbase.configuration()).bulkLoad(OTHER_TABLE, directory))
        .hasStackTraceContaining("on table 'student' rejected");
  }

  @Test
  void rejectsHdfsCallsOutsideDirectory(Sandbox hbase) throws IOException {
    Path own = new Path(hbase.folder(), "own");
    FileSystem client = FileSystem.get(hbase.configuration());
    client.create(own).close();

    assertAllRejected(
        client,
        List.of(
            files -> files.delete(new Path("/output"), true),
            files -> files.delete(new Path("/tmp"), true),
            files -> files.delete(new Path("/tmp/theirs"), true),
            files -> files.delete(new Path(own, "../../theirs"), true),
            files -> files.create(OTHER_FILES.getFirst()),
            files -> files.create(new Path("/tmp/theirs/part-1")),
            files -> files.rename(OTHER_FILES.getFirst(), new Path(own + "-2")),
            files -> files.rename(own, new Path("/output")),
            files -> files.mkdirs(new Path("/hbase/data/new")),
            _ ->
                FileContext.getFileContext(hbase.configuration())
                    .delete(new Path("/output"), true)));
    client.deleteOnExit(new Path("/output"));
    client.close();
  }

  @Test
  void allowsNewPathsInTmpAndHomeDirectory(Sandbox hbase) throws IOException {
    FileSystem files = FileSystem.get(hbase.configuration());

    files.delete(new Path("/tmp/intermediate"), true);
    files.create(new Path("/tmp/intermediate/part-0")).close();

    assertThat(files.mkdirs(new Path("relative"))).isTrue();
    assertThat(files.rename(new Path("/tmp/intermediate"), new Path("relative/moved"))).isTrue();
  }

  @Test
  void neverConnectsToAnotherNameNode(Sandbox hbase) throws IOException {
    try (var other = ServerSocketChannel.open()) {
      other
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      var path = new Path("hdfs://localhost:" + other.socket().getLocalPort() + "/input");

      assertThatThrownBy(() -> path.getFileSystem(hbase.configuration()).exists(path))
          .hasMessageContaining("not the test's cluster");
      assertThat(other.accept()).isNull();
    }
  }
}
