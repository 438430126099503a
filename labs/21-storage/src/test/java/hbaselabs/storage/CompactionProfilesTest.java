package hbaselabs.storage;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.storage.testsupport.Descriptors;
import hbaselabs.storage.testsupport.RandomData;
import hbaselabs.storage.testsupport.Tables;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.StorageCost;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.TableStorage;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 7, title = "Trade read against write amplification", points = 3, timeoutSeconds = 90)
class CompactionProfilesTest {
  private static final int ROW_COUNT = 100;

  /** A region cannot open if one of these values is not a number, and HBase retries for ever. */
  private static final Map<String, String> FORMATS_BY_KEY =
      Map.of(
          "hbase.hstore.compaction.min", "-?\\d{1,9}|2147483647",
          "hbase.hstore.compaction.max", "-?\\d{1,9}|2147483647",
          "hbase.hstore.blockingStoreFiles", "-?\\d{1,9}|2147483647",
          "hbase.hstore.compaction.min.size", "-?\\d+",
          "hbase.hstore.compaction.max.size", "-?\\d+",
          "hbase.hstore.compaction.ratio", "-?[\\d.]+([eE]-?\\d+)?[fFdD]?");

  @Test
  @DisplayName("Tuned for reads, a Get touches one file after every flush")
  void keepsOneFile(Sandbox hbase, RandomGenerator random) throws IOException {
    var _ = runWorkload(hbase, random, CompactionProfiles::tuneForReads, 4, 1);
  }

  @Test
  @DisplayName(
      "Tuned for writes, compactions rewrite little, and a Get touches at most eight files")
  void rewritesFewBytes(Sandbox hbase, RandomGenerator random) throws IOException {
    StorageCost cost = runWorkload(hbase, random, CompactionProfiles::tuneForWrites, 10, 8);

    assertThat(cost)
        .as(
            "Ten flushes wrote %,d bytes, and caused %d compactions.",
            cost.bytesFlushed(), cost.compactionCount())
        .rewroteAtMostBytes(
            cost.bytesFlushed() * 18 / 10,
            "Each compaction rewrites old data too. By default one starts at three files, and HBase ignores a key that it does not know.");
  }

  /** Returns the cost of all flushes and compactions. */
  private static StorageCost runWorkload(
      Sandbox hbase,
      RandomGenerator random,
      UnaryOperator<ColumnFamilyDescriptor> answer,
      int flushCount,
      int maxFilesPerGet)
      throws IOException {
    ColumnFamilyDescriptor family = Descriptors.tuneFamily("f", answer);
    checkNumbers(family);
    TestTable table = hbase.emptyTable().family(family).fromAnswer().create();
    var storage = TableStorage.of(hbase, table.name());
    Table reader = table.table();

    for (int flush = 1; flush <= flushCount; flush++) {
      Tables.writeAndFlush(
          hbase, table, RandomData.generateRows(random, ROW_COUNT, "f", "q" + flush, 1000));
      storage.awaitIdle();
      long previousCount = hbase.storageCost().storeFilesTouched();
      Result row = reader.get(new Get(RandomData.formatRowKey(random.nextInt(ROW_COUNT))));

      assertThatAnswer(row.size()).as("The cells of a row after flush %d.", flush).isEqualTo(flush);
      assertThatAnswer(hbase.storageCost().storeFilesTouched() - previousCount)
          .as("The files that a Get touched after flush %d.", flush)
          .otherwise(
              "The row is in every file. How many files may a store collect before a compaction starts? The default is three, and HBase ignores a key that it does not know.")
          .is("at most " + maxFilesPerGet, fileCount -> fileCount <= maxFilesPerGet);
    }
    return hbase.storageCost();
  }

  private static void checkNumbers(ColumnFamilyDescriptor family) {
    FORMATS_BY_KEY.forEach((name, format) ->
        Stream.of(family.getConfigurationValue(name), Bytes.toString(family.getValue(key(name))))
            .filter(Objects::nonNull)
            .forEach(value ->
                assertThatAnswer(value.strip())
                    .as("The value of %s.", name)
                    .otherwise("The region would fail to open. Only the ratio can have a fraction.")
                    .is("a number with no unit", text -> text.matches(format))));
  }
}
