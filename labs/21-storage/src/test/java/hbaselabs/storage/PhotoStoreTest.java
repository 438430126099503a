package hbaselabs.storage;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.storage.testsupport.RandomData;
import hbaselabs.storage.testsupport.Tables;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.TableStorage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 9, title = "Families and MOB for photos", points = 4, timeoutSeconds = 60)
class PhotoStoreTest {
  private static final int FLUSH_COUNT = 3;
  private static final List<Integer> IMAGE_SIZES = List.of(52_000, 60_000, 95_000, 300_000);

  @Test
  @DisplayName("A photo's image and metadata are read back, and a flush writes at most two files")
  void storesPhotoInFewFamilies(Sandbox hbase, RandomGenerator random) throws IOException {
    TestTable table = createTable(hbase);
    var metadata = new PhotoStore.Metadata("李明", "Zürich, at night: #1|2", "", "CC BY");
    byte[] image = RandomData.generateBytes(random, 52_000);

    new PhotoStore(table.table()).save("photo-é", metadata, image);

    var storage = TableStorage.of(hbase, table.name());
    storage.flush();
    assertThatAnswer(
            table.rows().stream()
                .flatMap(row -> row.cells().stream())
                .anyMatch(cell -> CellUtil.matchingValue(cell, image)))
        .as("Does the table have a cell whose value is the image?")
        .isEqualTo(true);
    var photos = new PhotoStore(table.table());
    assertThatAnswer(photos.findImage("photo-é")).isEqualTo(Optional.of(image));
    assertThatAnswer(photos.findImage("photo"))
        .as("Asked for an id that no photo has.")
        .isEqualTo(Optional.empty());
    assertThatAnswer(photos.listMetadata()).isEqualTo(Map.of("photo-é", metadata));
    assertThatAnswer(storage.countStoreFiles())
        .as("The store files that one flush wrote.")
        .otherwise(
            "Each family is a store, with its own files to flush, compact and read. Columns that are read together belong in one family.")
        .is("at most 2", fileCount -> fileCount <= 2);
  }

  @Test
  @DisplayName(
      "A compaction does not rewrite the images, and a list of metadata does not read them")
  void keepsImagesOutOfCompactionsAndScans(Sandbox hbase, RandomGenerator random)
      throws IOException {
    TestTable table = createTable(hbase);
    var storage = TableStorage.of(hbase, table.name());
    var writer = new PhotoStore(table.table());
    Map<String, PhotoStore.Metadata> metadataById = new TreeMap<>();
    Map<String, byte[]> imagesById = new TreeMap<>();
    for (int flush = 0; flush < FLUSH_COUNT; flush++) {
      for (int size : IMAGE_SIZES) {
        String id = "photo-" + metadataById.size();
        metadataById.put(
            id, new PhotoStore.Metadata("user" + random.nextInt(1000), id, "X100", "CC0"));
        imagesById.put(id, RandomData.generateBytes(random, size));
        writer.save(id, metadataById.get(id), imagesById.get(id));
      }
      storage.flush();
    }
    storage.awaitIdle();

    assertThatAnswer(storage.listStores().stream().allMatch(store -> store.files().size() <= 1))
        .as("Was each store compacted to one file after three flushes?")
        .otherwise("Leave compaction as it is by default.")
        .isEqualTo(true);
    assertThat(hbase.storageCost())
        .as("Saved 1.5 MB of images, from 50 KB to 300 KB each, in three flushes.")
        .rewroteAtMostBytes(
            100_000,
            "A compaction copies every value in its store's files. A MOB family keeps a value outside them only if it is longer than the threshold, which is 100 KiB by default.");
    storage.evictBlocks();
    hbase.resetCost();
    var photos = new PhotoStore(table.table());
    assertThatAnswer(photos.listMetadata()).isEqualTo(metadataById);
    assertThat(hbase.storageCost())
        .as("Listed the metadata of 12 photos.")
        .readAtMostBytesFromDisk(
            100_000, "A scan reads every family and every column, unless it names some.");
    for (String id : List.of("photo-0", "photo-7")) {
      hbase.resetCost();
      assertThatAnswer(photos.findImage(id)).isEqualTo(Optional.of(imagesById.get(id)));
      assertThat(hbase.cost()).readAtMostRows(2, "Find a photo by its row key.");
    }
  }

  private static TestTable createTable(Sandbox hbase) throws IOException {
    TableName name = hbase.tableName("photos");
    TableDescriptor descriptor = PhotoStore.describeTable(name);
    assertThatAnswer(descriptor.getTableName()).as("The table's name.").isEqualTo(name);
    return Tables.createTable(hbase, descriptor);
  }
}
