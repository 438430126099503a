package hbaselabs.storage;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Weather;
import hbaselabs.storage.testsupport.Descriptors;
import hbaselabs.storage.testsupport.RandomData;
import hbaselabs.storage.testsupport.Tables;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.ProductionRule;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.BusyCompactor;
import hbaselabs.testkit.servers.TableStorage;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.DoNotRetryIOException;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules(except = ProductionRule.NO_FORCED_FLUSH)
@IfThrown(
    type = DoNotRetryIOException.class,
    containing = "sanity.checks",
    say = "Can the servers load that codec? GZ needs only the JDK.")
@Task(number = 6, title = "Encode and compress stored data", points = 3, timeoutSeconds = 60)
class FamilyShrinkerTest {
  private static final int MAX_PERCENT_ON_DISK = 20;
  private static final int MAX_PERCENT_IN_CACHE = 70;

  @Test
  @DisplayName("On a busy server, the weather's old files are small when the call returns")
  void rewritesOnlyThatFamily(Sandbox hbase, RandomGenerator random) throws Exception {
    String otherFamily = random.nextBoolean() ? "radar" : "x_ray";
    TestTable table =
        hbase
            .table(Weather.puts())
            .family(Descriptors.buildFamily("w").build())
            .families(otherFamily)
            .splitAt("Seattle")
            .create();
    Tables.writeAndFlush(hbase, table, RandomData.generateRows(random, 2, otherFamily, "q", 8));
    var storage = TableStorage.of(hbase, table.name());
    TableDescriptor original = table.descriptor();
    Rows expectedRows = table.rows();
    long originalBytes = storage.sumBytesOnDisk();
    long originalCachedBytes = storage.sumCachedBytes();
    List<Path> weatherFiles = listFiles(storage, "w");
    List<Path> otherFiles = listFiles(storage, otherFamily);

    try (var compactor = BusyCompactor.start(hbase);
        Admin admin = hbase.connection().getAdmin()) {
      new FamilyShrinker(compactor.wrapToReleaseOnPoll(admin)).shrink(table.name(), key("w"));

      List<String> calls = hbase.cost().adminCalls();
      assertThatAnswer(listFiles(storage, "w").stream().filter(weatherFiles::contains).count())
          .as("The number of the family's old files that were still in use when shrink returned.")
          .suspecting(
              _ -> !calls.contains("CompactRegion"),
              "An HFile never changes. A new format reaches old data only when a major compaction rewrites it.")
          .otherwise(
              "Only a major compaction is sure to rewrite every file. It must follow the change of the family, and the request only queues it.")
          .isEqualTo(0L);
      assertThatAnswer(calls.contains("DisableTable"))
          .as("Was the table disabled?")
          .otherwise("A family can be changed while its table is in use.")
          .isEqualTo(false);
      storage.assertBytesOnDiskAtMost(
          originalBytes * MAX_PERCENT_ON_DISK / 100,
          "That budget is %d%% of the original size. Does the family have both an encoding and compression? A file has the format that its family had when it was written."
              .formatted(MAX_PERCENT_ON_DISK));
    }

    storage.awaitIdle();
    TableDescriptor actual = table.descriptor();
    Descriptors.checkAttributesKept(original, actual);
    assertThatAnswer(
            listFiles(storage, otherFamily).equals(otherFiles)
                && actual
                    .getColumnFamily(key(otherFamily))
                    .equals(original.getColumnFamily(key(otherFamily))))
        .as("Does the family '%s' still have its descriptor and its files?", otherFamily)
        .otherwise("majorCompact rewrites every family, unless you name one.")
        .isEqualTo(true);
    storage.evictBlocks();
    assertThatRows(table.rows()).areExactly(expectedRows);
    storage.assertCachedBytesAtMost(
        originalCachedBytes * MAX_PERCENT_IN_CACHE / 100,
        "A block is cached decompressed, but still encoded. Which encodings shorten a repeated key?");
    hbase.resetCost();
    Tables.readMetered(table.table(), new Scan().addFamily(key("w")).setLimit(100));
    assertThat(hbase.storageCost())
        .as("Scanned the family again.")
        .missedCacheAtMost(0, "The family's blocks must still be cached when they are read.");
  }

  private static List<Path> listFiles(TableStorage storage, String family) {
    return storage.listStores().stream()
        .filter(store -> store.family().equals(family))
        .flatMap(store -> store.files().stream())
        .map(TableStorage.StoreFile::path)
        .toList();
  }
}
