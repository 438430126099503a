package hbaselabs.storage;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.throwsIoException;
import static hbaselabs.testkit.Shell.key;

import hbaselabs.storage.testsupport.CountingFileSystem;
import hbaselabs.storage.testsupport.Descriptors;
import hbaselabs.storage.testsupport.RandomData;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.TableStorage;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.regionserver.BloomType;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 2, title = "Read an HFile", points = 3, timeoutSeconds = 60)
class HFileInspectorTest {
  private static final int BLOCK_SIZE = 4096;

  @Test
  @DisplayName("A file's cells are in key order, with old versions and tombstones")
  void listsEveryKeyInFileOrder(Sandbox hbase, RandomGenerator random) throws IOException {
    TestTable table = hbase.emptyTable("f").versions(3).create();
    long timestamp = random.nextLong(1_000, 1_000_000);
    table.put(
        new Put(key("Zürich")).addColumn(key("f"), key("name"), timestamp, key("ZRH")),
        new Put(key("Austin"))
            .addColumn(key("f"), key("state"), timestamp, key("TX"))
            .addColumn(key("f"), key("name"), timestamp, key("old"))
            .addColumn(key("f"), key("name"), timestamp + 1, key("new")));
    table.table().delete(new Delete(key("Boston")).addColumns(key("f"), key("name"), timestamp));
    TableStorage.of(hbase, table.name()).flush();
    var fileSystem = new CountingFileSystem(hbase.fileSystem());

    var keys =
        new HFileInspector(fileSystem, hbase.configuration())
            .listKeys(listFiles(hbase, table).getFirst());

    assertThatAnswer(keys)
        .suspecting(
            actual -> actual.size() == 4,
            "The file has five cells. After seekTo(), the scanner is on the first; after a next() that returns true, on another.")
        .otherwise(
            "A cell's row and qualifier are slices of a larger array, which CellUtil copies out. They are UTF-8.")
        .isEqualTo(
            List.of(
                new HFileInspector.Key("Austin", "name", timestamp + 1, Cell.Type.Put),
                new HFileInspector.Key("Austin", "name", timestamp, Cell.Type.Put),
                new HFileInspector.Key("Austin", "state", timestamp, Cell.Type.Put),
                new HFileInspector.Key("Boston", "name", timestamp, Cell.Type.DeleteColumn),
                new HFileInspector.Key("Zürich", "name", timestamp, Cell.Type.Put)));
    checkStreamsClosed(fileSystem);
  }

  @Test
  @DisplayName(
      "A summary comes from the trailer, the index and the file info, with any Bloom filter")
  @IfThrown(
      type = NullPointerException.class,
      say = "A file with no Bloom filter has no BLOOM_FILTER_TYPE in its file info.")
  void summarizesWithoutReadingDataBlocks(Sandbox hbase, RandomGenerator random)
      throws IOException {
    List<BloomType> bloomTypes = List.of(BloomType.NONE, BloomType.ROW, BloomType.ROWCOL);
    var fixture = hbase.emptyTable();
    for (BloomType type : bloomTypes) {
      fixture.family(
          Descriptors.buildFamily(type.name())
              .setBloomFilterType(type)
              .setBlocksize(BLOCK_SIZE)
              .build());
    }
    TestTable table = fixture.create();
    int rowCount = random.nextInt(100, 150);
    for (BloomType type : bloomTypes) {
      // A block ends when it has reached its size, so each holds the two cells of one row.
      for (String qualifier : List.of("a", "b")) {
        table.put(
            RandomData.generateRows(random, rowCount, type.name(), qualifier, BLOCK_SIZE * 2 / 3));
      }
    }
    TableStorage.of(hbase, table.name()).flush();
    var fileSystem = new CountingFileSystem(hbase.fileSystem());
    var inspector = new HFileInspector(fileSystem, hbase.configuration());
    List<Path> files = listFiles(hbase, table);

    for (int index = 0; index < files.size(); index++) {
      String lastRow = Bytes.toString(RandomData.formatRowKey(rowCount - 1));
      assertThatAnswer(inspector.summarize(files.get(index)))
          .otherwise(
              "A key is more than its row key. The trailer counts the cells and the entries of the data index, and the file info names the Bloom filter.")
          .isEqualTo(
              new HFileInspector.Summary(
                  "row0000", lastRow, 2L * rowCount, rowCount, bloomTypes.get(index)));
    }
    assertThatAnswer(fileSystem.getBytesRead())
        .as("The bytes that were read for the summaries of three files of over 500 KB each.")
        .otherwise("Opening a file reads all that a summary needs. A scanner reads data blocks.")
        .is("at most 100,000", byteCount -> byteCount <= 100_000);
    assertThatAnswer(inspector.listKeys(files.getFirst()).size())
        .as("The number of keys of a file with %d data blocks.", rowCount)
        .isEqualTo(2 * rowCount);
    checkStreamsClosed(fileSystem);
  }

  @Test
  @DisplayName("A file that does not exist is an IOException")
  void throwsForMissingFile(Sandbox hbase) throws IOException {
    var inspector =
        new HFileInspector(new CountingFileSystem(hbase.fileSystem()), hbase.configuration());
    Path missing = new Path(hbase.folder(), "missing");

    assertThatAnswer(
            throwsIoException(() -> inspector.listKeys(missing))
                && throwsIoException(() -> inspector.summarize(missing)))
        .as("Did both methods throw an IOException?")
        .otherwise("A failed read must reach the caller.")
        .isEqualTo(true);
  }

  /** Returns the files in the order of their families' names. */
  private static List<Path> listFiles(Sandbox hbase, TestTable table) {
    return TableStorage.of(hbase, table.name()).listStores().stream()
        .map(store -> store.files().getFirst().path())
        .toList();
  }

  private static void checkStreamsClosed(CountingFileSystem fileSystem) {
    assertThatAnswer(fileSystem.countOpenStreams())
        .as("The number of files that are still open.")
        .otherwise("An HFile.Reader holds its file open until it is closed.")
        .isEqualTo(0);
    assertThatAnswer(fileSystem.isClosed())
        .as("Was the FileSystem closed?")
        .otherwise("It belongs to the caller.")
        .isEqualTo(false);
  }
}
