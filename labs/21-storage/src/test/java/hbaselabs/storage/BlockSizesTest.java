package hbaselabs.storage;

import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.storage.testsupport.Descriptors;
import hbaselabs.storage.testsupport.RandomData;
import hbaselabs.storage.testsupport.Tables;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.TableStorage;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 4, title = "Choose a block size", points = 2, timeoutSeconds = 60)
class BlockSizesTest {
  private static final int ROW_COUNT = 4_000;
  private static final int GET_COUNT = 10;

  @Test
  @DisplayName("For point reads, a Get reads little from disk, and the index stays small")
  void readsFewBytesForEachGet(Sandbox hbase, RandomGenerator random) throws IOException {
    TestTable table = createTable(hbase, random, BlockSizes::tuneForPointReads);

    checkGets(hbase, random, table, 20 * 1024);
    checkFullScan(
        hbase,
        table,
        700,
        "Each block has an entry in the index, which the server keeps in memory.");
  }

  @Test
  @DisplayName("For scans, a full scan reads few blocks, and a Get is still possible")
  void readsFewBlocksForFullScan(Sandbox hbase, RandomGenerator random) throws IOException {
    TestTable table = createTable(hbase, random, BlockSizes::tuneForScans);

    checkFullScan(
        hbase, table, 24, "The number of blocks is the data's size divided by BLOCKSIZE.");
    checkGets(hbase, random, table, 1536 * 1024);
  }

  private static TestTable createTable(
      Sandbox hbase, RandomGenerator random, UnaryOperator<ColumnFamilyDescriptor> answer)
      throws IOException {
    return Tables.createWithFiles(
        hbase,
        Descriptors.tuneFamily("f", answer),
        List.of(RandomData.generateRows(random, ROW_COUNT, "f", "q", 500)));
  }

  private static void checkGets(
      Sandbox hbase, RandomGenerator random, TestTable table, long maxBytesPerGet)
      throws IOException {
    TableStorage.of(hbase, table.name()).evictBlocks();
    hbase.resetCost();
    Table reader = table.table();
    for (int index : random.ints(GET_COUNT, 0, ROW_COUNT).toArray()) {
      reader.get(new Get(RandomData.formatRowKey(index)).setCacheBlocks(false));
    }
    assertThat(hbase.storageCost())
        .as(
            "Made %d Gets that missed the block cache. BLOCKSIZE is %,d.",
            GET_COUNT, getBlockSize(table))
        .readAtMostBytesFromDisk(
            GET_COUNT * maxBytesPerGet,
            "To return one small row, the server reads its whole block.");
  }

  private static void checkFullScan(Sandbox hbase, TestTable table, int maxBlocks, String check)
      throws IOException {
    hbase.resetCost();
    Tables.readMetered(table.table(), new Scan().setCacheBlocks(false));
    assertThat(hbase.storageCost())
        .as("Scanned the whole table. BLOCKSIZE is %,d.", getBlockSize(table))
        .readAtMostBlocks(maxBlocks, check);
  }

  private static int getBlockSize(TestTable table) throws IOException {
    return table.descriptor().getColumnFamily(key("f")).getBlocksize();
  }
}
