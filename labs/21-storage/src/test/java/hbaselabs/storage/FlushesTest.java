package hbaselabs.storage;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;

import hbaselabs.storage.testsupport.Descriptors;
import hbaselabs.storage.testsupport.RandomData;
import hbaselabs.storage.testsupport.Tables;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRule;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.Spy;
import hbaselabs.testkit.servers.TableStorage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.ClusterMetrics;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules(except = ProductionRule.NO_FORCED_FLUSH)
@Task(number = 1, title = "Make the MemStore flush", points = 2, timeoutSeconds = 60)
class FlushesTest {
  private static final long MEBIBYTE = 1024 * 1024;

  @Test
  @DisplayName("With a flush size of 1 MiB, six writes of 400 KiB leave two files")
  void flushesWhenMemStoreExceedsLimit(Sandbox hbase, RandomGenerator random) throws IOException {
    var original = Descriptors.describeTable(hbase, Descriptors.buildFamily("f").build());
    TableDescriptor tuned = Flushes.withFlushSize(original, 1);
    Descriptors.checkAttributesKept(original, tuned);
    TestTable table = Tables.createTable(hbase, tuned);
    var storage = TableStorage.of(hbase, table.name());

    List<Integer> fileCounts = new ArrayList<>();
    for (Put row : RandomData.generateRows(random, 6, "f", "q", 400 * 1024)) {
      table.put(row);
      storage.awaitIdle();
      fileCounts.add(storage.countStoreFiles());
    }

    assertThatAnswer(fileCounts)
        .as("The number of files after each write.")
        .otherwise("A region flushes when its MemStores exceed MEMSTORE_FLUSHSIZE, in bytes.")
        .isEqualTo(List.of(0, 0, 1, 1, 1, 2));
  }

  @Test
  @DisplayName("Any flush size up to 4,096 MiB is set, and replaces the one that the table had")
  void setsAnyFlushSize(RandomGenerator random) {
    TableDescriptor original =
        TableDescriptorBuilder.newBuilder(TableName.valueOf("events"))
            .setColumnFamily(Descriptors.buildFamily("f").build())
            .setMemStoreFlushSize(64 * MEBIBYTE)
            .build();

    for (int mebibytes : List.of(random.nextInt(2, 2048), 4096)) {
      assertThatAnswer(Flushes.withFlushSize(original, mebibytes).getMemStoreFlushSize())
          .as("MEMSTORE_FLUSHSIZE for %,d MiB.", mebibytes)
          .otherwise("The size is a long, in bytes. An int overflows at 2,048 MiB.")
          .isEqualTo(mebibytes * MEBIBYTE);
    }
  }

  @Test
  @DisplayName("A flush writes one file for each store that has cells in memory")
  void countsNewFilesOfEachStore(Sandbox hbase, RandomGenerator random) throws IOException {
    var descriptor =
        Descriptors.describeTable(
            hbase,
            ColumnFamilyDescriptorBuilder.of("a"),
            ColumnFamilyDescriptorBuilder.of("b"),
            ColumnFamilyDescriptorBuilder.of("c"));
    TestTable table = Tables.createTable(hbase, descriptor, key("m"));
    var storage = TableStorage.of(hbase, table.name());

    try (Admin admin = hbase.connection().getAdmin()) {
      // The stores are numbered by region, then by family.
      for (int storeCount : List.of(random.nextInt(4, 6), 1, 0)) {
        for (int store = 0; store < storeCount; store++) {
          table.put(
              new Put(key(store < 3 ? "b" : "x"))
                  .addColumn(key(List.of("a", "b", "c").get(store % 3)), key("q"), key("v")));
        }
        int previousCount = storage.countStoreFiles();

        int newFileCount = Flushes.flushAndCountNewFiles(delayReports(admin, hbase), table.name());

        assertThatAnswer(storage.countStoreFiles() - previousCount)
            .as("The new files on the server, after writes to %d of the 6 stores.", storeCount)
            .otherwise("Was every family of every region flushed before the method returned?")
            .isEqualTo(storeCount);
        assertThatAnswer(newFileCount)
            .as(
                "The result after writes to %d of the 6 stores. The table had %d files before.",
                storeCount, previousCount)
            .otherwise(
                "An empty MemStore writes no file, and a region's file count includes its older files. getRegionMetrics is current; getClusterMetrics can be out of date.")
            .isEqualTo(storeCount);
      }
    }
  }

  /** A real server reports to the master every three seconds. This one would do so at once. */
  private static Admin delayReports(Admin admin, Sandbox hbase) throws IOException {
    ClusterMetrics lastReport = hbase.admin().getClusterMetrics();
    return Spy.on(
        Admin.class,
        admin,
        call -> call.name().equals("getClusterMetrics") ? lastReport : call.proceed());
  }
}
