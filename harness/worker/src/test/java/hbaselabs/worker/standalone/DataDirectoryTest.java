package hbaselabs.worker.standalone;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import hbaselabs.datasets.Fruit;
import hbaselabs.datasets.User;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.stream.Streams;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Opens data directories in each state that a kill is known to leave. */
@Timeout(240)
class DataDirectoryTest {
  @TempDir Path directory;
  private Path data;

  @BeforeEach
  void createDataDirectory() throws IOException {
    data = Files.createDirectory(directory.resolve("my 数据"));
  }

  /** Version 1.0 wrote the sample, and was killed while it split a WAL in its second start. */
  @Test
  void recoversUnfinishedWalSplit() throws Exception {
    FileUtil.unZip(getClass().getResourceAsStream("unfinished-wal-split.zip"), data.toFile());

    try (var cluster = StandaloneCluster.startOn(directory, data);
        Connection connection = cluster.connect()) {
      assertThat(countRows(connection, "user_info")).isEqualTo(User.sample().size());
    }
  }

  @Test
  void recoversInterruptedFormatAndRejectsSecondCluster() throws Exception {
    data = directory.resolve("a,b %20 ${c}");
    createEmptyFiles("hbase-labs-format", "hdfs/name/current/VERSION", "hdfs/data/current/VERSION");

    try (var cluster = StandaloneCluster.startOn(directory, data);
        Connection connection = cluster.connect();
        var second = StandaloneCluster.startOn(directory, data)) {
      assertThat(second.awaitStatus().error()).contains(data + " is in use by another cluster");
      assertThat(second.getProcess().waitFor()).isEqualTo(1);
      assertThat(countRows(connection, "user_info")).isEqualTo(User.sample().size());
    }
    assertThat(data.resolve("hbase-labs-format")).hasContent("1");
    assertThat(data.resolve("hdfs/data/current/VERSION")).isNotEmptyFile();
  }

  @Test
  void recoversInterruptedBlockWritesAndSampleLoad() throws Exception {
    try (var cluster = StandaloneCluster.startOn(directory, data);
        Connection connection = cluster.connect();
        Admin admin = connection.getAdmin();
        Table table = connection.getTable(TableName.valueOf("user_info"));
        FileSystem hdfs = cluster.openFileSystem()) {
      admin.disableTable(TableName.valueOf("fruit"));
      admin.truncateTable(TableName.valueOf("fruit"), false);
      hdfs.mkdirs(new org.apache.hadoop.fs.Path(SampleTables.MARKER_PREFIX + "fruit"));
      byte[] bytes = Bytes.toBytes("base_info");
      table.put(new Put(bytes).addColumn(bytes, bytes, bytes));
    }
    for (Path file : listOpenReplicaFiles()) {
      if (file.toString().endsWith(".meta")) {
        // The state between the two renames that finalize a replica.
        PathUtils.copyFileToDirectory(
            file, file.getParent().resolveSibling("finalized/subdir0/subdir0"));
        Files.delete(file);
      } else {
        // The state between the writes of a packet's data and of its checksums.
        Files.writeString(file, "not acknowledged", APPEND);
      }
    }

    try (var cluster = StandaloneCluster.startOn(directory, data);
        Connection connection = cluster.connect()) {
      assertThat(countRows(connection, "user_info")).isEqualTo(User.sample().size() + 1);
      assertThat(countRows(connection, "fruit")).isEqualTo(Fruit.sample().size());
    }
  }

  @Test
  void keepsBlocksWhenNameNodeFilesAreMissing() throws IOException {
    String block = "hdfs/data/current/BP-1/current/finalized/blk_1";
    createEmptyFiles("hbase-labs-format", block);

    assertThatIOException()
        .isThrownBy(() -> DataDirectory.open(data))
        .withMessageContaining("has data, but");
    assertThat(data.resolve(block)).exists();
  }

  @Test
  void rejectsDirectoryWithOtherFiles() throws IOException {
    createEmptyFiles("thesis.txt");

    assertThatIOException()
        .isThrownBy(() -> DataDirectory.open(data))
        .withMessageContaining("has other files");
    assertThat(data.toFile().list()).containsOnly("thesis.txt");
  }

  @Test
  void rejectsNewerFormat() throws IOException {
    Files.writeString(data.resolve("hbase-labs-format"), "2\n");

    assertThatIOException()
        .isThrownBy(() -> DataDirectory.open(data))
        .withMessageContaining("format version 2");
  }

  private void createEmptyFiles(String... names) throws IOException {
    for (String name : names) {
      FileUtils.touch(new File(data.toFile(), name));
    }
  }

  private List<Path> listOpenReplicaFiles() throws IOException {
    try (Stream<Path> files = Files.walk(data)) {
      List<Path> replicaFiles = files.filter(file -> file.getParent().endsWith("rbw")).toList();
      assertThat(replicaFiles).isNotEmpty();
      return replicaFiles;
    }
  }

  private static long countRows(Connection connection, String name) throws IOException {
    try (Table table = connection.getTable(TableName.valueOf(name));
        ResultScanner scanner = table.getScanner(new Scan())) {
      return Streams.of(scanner).count();
    }
  }
}
