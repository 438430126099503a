package hbaselabs.testkit;

import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.testkit.servers.Await;
import hbaselabs.testkit.servers.TableStorage;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.regionserver.BloomType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@MiniHBase(timeoutSeconds = 120)
class StorageCostTest {
  private static final int FILE_COUNT = 4;
  private static final int ROWS_PER_FILE = 50;

  private static ColumnFamilyDescriptorBuilder buildFamily() {
    return ColumnFamilyDescriptorBuilder.newBuilder(key("f")).setBlocksize(1024);
  }

  /** Each file spans the whole key range, and each row is in one file. */
  private static TestTable createTable(
      Sandbox hbase, ColumnFamilyDescriptorBuilder family, boolean compactionEnabled)
      throws IOException {
    TableName name = hbase.tableName("t");
    hbase
        .admin()
        .createTable(
            TableDescriptorBuilder.newBuilder(name)
                .setColumnFamily(family.build())
                .setCompactionEnabled(compactionEnabled)
                .build());
    TestTable table = hbase.tableAt(name);
    for (int file = 0; file < FILE_COUNT; file++) {
      int offset = file;
      table.put(
          IntStream.range(0, ROWS_PER_FILE)
              .mapToObj(index ->
                  put("r%03d".formatted(index * FILE_COUNT + offset), "f:q", "v".repeat(100)))
              .toArray(Put[]::new));
      TableStorage.of(hbase, name).flush();
    }
    return table;
  }

  @ParameterizedTest
  @CsvSource({"NONE, 4", "ROW, 1"})
  void countsTheFilesOfEachGet(BloomType bloomType, int filesPerGet, Sandbox hbase)
      throws IOException {
    Table table = createTable(hbase, buildFamily().setBloomFilterType(bloomType), false).table();
    table.get(new Get(key("r101")));
    assertThat(hbase.storageCost().storeFilesTouched()).isEqualTo(filesPerGet);

    hbase.resetCost();
    table.get(List.of(new Get(key("r021")), new Get(key("r061"))));
    assertThat(hbase.storageCost().storeFilesTouched()).isEqualTo(2L * filesPerGet);
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 0"})
  void countsBlocksWithAndWithoutTheCache(boolean cacheEnabled, int expectedHits, Sandbox hbase)
      throws IOException {
    TestTable table = createTable(hbase, buildFamily().setBlockCacheEnabled(cacheEnabled), false);
    table.table().get(new Get(key("r101")));
    StorageCost first = hbase.storageCost();
    assertThat(first.blocksRead()).isOne();
    assertThat(first.cacheHits()).isZero();
    assertThat(first.bytesReadFromDisk()).isBetween(1024L, 4096L);

    hbase.resetCost();
    table.table().get(new Get(key("r101")));
    assertThat(hbase.storageCost().blocksRead()).isOne();
    assertThat(hbase.storageCost().cacheHits()).isEqualTo(expectedHits);

    TableStorage.of(hbase, table.name()).evictBlocks();
    hbase.resetCost();
    table.table().get(new Get(key("r101")));
    assertThat(hbase.storageCost().cacheMisses()).isOne();
  }

  @Test
  void countsEachFileOnceForAScanAndNothingForTheTest(Sandbox hbase) throws IOException {
    TestTable table = createTable(hbase, buildFamily(), false);
    assertThat(table.rows().size()).isEqualTo(FILE_COUNT * ROWS_PER_FILE);
    assertThat(hbase.storageCost().blocksRead()).isZero();

    try (ResultScanner scanner = table.table().getScanner(new Scan().setCaching(10))) {
      assertThat(scanner).hasSize(FILE_COUNT * ROWS_PER_FILE);
    }
    assertThat(hbase.storageCost().storeFilesTouched()).isEqualTo(FILE_COUNT);
    assertThat(hbase.storageCost().blocksRead()).isBetween(20L, 40L);
    assertThatThrownBy(() -> assertThat(hbase.storageCost()).touchedAtMostStoreFiles(3, "Why?"))
        .hasMessageContaining("Touched 4 store files; the budget is 3.");
  }

  @Test
  void countsTheBytesThatFlushesAndCompactionsWrite(Sandbox hbase) throws IOException {
    TableName name = createTable(hbase, buildFamily(), true).name();
    var storage = TableStorage.of(hbase, name);
    assertThat(storage.countStoreFiles()).isEqualTo(FILE_COUNT);
    assertThat(hbase.storageCost().flushCount()).isEqualTo(FILE_COUNT);
    assertThat(hbase.storageCost().bytesFlushed()).isEqualTo(storage.sumBytesOnDisk());

    storage.awaitIdle();
    assertThat(storage.countStoreFiles()).isOne();
    assertThat(hbase.storageCost().compactionCount()).isOne();
    assertThat(hbase.storageCost().bytesRewritten())
        .isEqualTo(
            hbase
                .fileSystem()
                .getFileStatus(storage.listStores().getFirst().files().getFirst().path())
                .getLen());
    assertThatThrownBy(() -> storage.assertBytesOnDiskAtMost(100, "Why?"))
        .hasMessageContaining("the budget is 100.");
  }

  @Test
  void limitsTheBlockCacheUntilItIsRestored(Sandbox hbase) throws IOException {
    TestTable table = hbase.emptyTable("f").create();
    String value = "v".repeat(100_000);
    table.put(IntStream.range(0, 40).mapToObj(index -> put("r" + index, "f:q", value)).toList());
    var storage = TableStorage.of(hbase, table.name());
    storage.flush();
    int rowCount = table.rows().size();
    long cachedBytes = storage.sumCachedBytes();
    assertThat(cachedBytes).isGreaterThan(100_000L * rowCount);
    assertThatThrownBy(() -> storage.assertCachedBytesAtMost(100, "Why?"))
        .hasMessageContaining("in the block cache; the budget is 100.");

    try (var _ = storage.limitBlockCache(cachedBytes / 4)) {
      assertThat(storage.sumCachedBytes()).isZero();
      assertThat(table.rows().size()).isEqualTo(rowCount);
      Await.cluster("blocks are evicted", () -> storage.sumCachedBytes() < cachedBytes / 2);
    }

    // An eviction that began under the limit may still be running.
    Await.cluster(
        "a scan caches every block",
        () -> table.rows().size() == rowCount && storage.sumCachedBytes() == cachedBytes);
  }
}
