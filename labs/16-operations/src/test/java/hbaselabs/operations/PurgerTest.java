package hbaselabs.operations;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Keys;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.Cost;
import hbaselabs.testkit.ProductionRule;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.BusyCompactor;
import hbaselabs.testkit.servers.Spy;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.Scan;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules(except = ProductionRule.NO_FORCED_FLUSH)
@Task(number = 2, title = "Flush and compact", points = 3, timeoutSeconds = 30)
class PurgerTest {

  private boolean minorCompactionRequested;

  @Test
  @DisplayName("On a busy server, the call returns only when the deleted cells are gone")
  void waitsForQueuedMajorCompaction(Sandbox hbase, RandomGenerator random) throws Exception {
    List<byte[]> keys = Keys.binary(random, 40);
    var table = hbase.emptyTable("f").splitAt(List.of(keys.get(20))).create();
    Rows expectedRows = writeThenDelete(hbase, table, keys);

    try (var busyCompactor = BusyCompactor.start(hbase);
        Admin admin = hbase.connection().getAdmin()) {
      new Purger(wrapToReleaseOnPoll(busyCompactor, admin)).purge(table.name());

      checkPurged(hbase, table, expectedRows);
    }
  }

  @Test
  @DisplayName(
      "An empty region does not block a purge, and a second purge waits for its own compaction")
  void handlesEmptyRegionAndRepeatedPurge(Sandbox hbase) throws Exception {
    var table = hbase.emptyTable("f").splitAt("z").create();
    Rows expectedRows = writeThenDelete(hbase, table, List.of(key("a"), key("b"), key("c")));

    try (Admin admin = hbase.connection().getAdmin()) {
      new Purger(admin).purge(table.name());
      checkPurged(hbase, table, expectedRows);
      deleteRows(hbase, table, List.of(expectedRows.getFirst().key()));

      try (var busyCompactor = BusyCompactor.start(hbase)) {
        new Purger(wrapToReleaseOnPoll(busyCompactor, admin)).purge(table.name());

        checkPurged(hbase, table, expectedRows.skip(1));
      }
    }
  }

  /** Flushes the rows to files, then leaves delete markers for every third row in the memstore. */
  private static Rows writeThenDelete(Sandbox hbase, TestTable table, List<byte[]> keys)
      throws IOException {
    table.put(
        keys.stream().map(row -> new Put(row, 1).addColumn(key("f"), key("q"), row)).toList());
    for (RegionInfo region : hbase.admin().getRegions(table.name())) {
      hbase.admin().flushRegion(region.getRegionName());
    }
    deleteRows(
        hbase,
        table,
        IntStream.range(0, keys.size()).filter(i -> i % 3 == 0).mapToObj(keys::get).toList());
    return table.rows();
  }

  /** Deletes the rows with a timestamp just after that of their cells. */
  private static void deleteRows(Sandbox hbase, TestTable table, List<byte[]> keys)
      throws IOException {
    table.table().delete(keys.stream().map(row -> new Delete(row, 2)).collect(Collectors.toList()));
    hbase.resetCost();
  }

  private Admin wrapToReleaseOnPoll(BusyCompactor busyCompactor, Admin admin) {
    return Spy.on(
        Admin.class,
        busyCompactor.wrapToReleaseOnPoll(admin),
        call -> {
          if (call.name().matches("(majorC|c)ompact.*")) {
            minorCompactionRequested = call.name().startsWith("compact");
          }
          return call.proceed();
        });
  }

  private void checkPurged(Sandbox hbase, TestTable table, Rows expectedRows) throws IOException {
    Cost cost = hbase.cost();
    List<String> calls = cost.adminCalls();
    assertThatRows(table.scan(new Scan().setRaw(true).readAllVersions()))
        .as(
            "Made a raw scan, which also shows deleted cells and markers, as soon as the call returned.")
        .suspecting(
            _ -> !calls.contains("CompactRegion"),
            "A flush only adds a file. A major compaction drops deleted cells and their markers.")
        .suspecting(
            _ -> Collections.disjoint(calls, List.of("ExecProcedure", "FlushRegion")),
            "The newest markers are in the memstore, and a compaction reads only files. Flush first.")
        .suspecting(
            _ -> calls.getLast().equals("CompactRegion"),
            "majorCompact only puts a request in the server's queue. Wait until the work is done.")
        .suspecting(
            _ -> minorCompactionRequested,
            "A minor compaction may do nothing at all, and need not drop delete markers. Ask for a major one.")
        .otherwise(
            "A compaction can wait in the server's queue. Is the condition that you wait for false until it has run, in every region? And had the flush finished before it?")
        .areExactly(expectedRows);
    for (ServerName server : hbase.admin().getRegionServers()) {
      for (RegionMetrics region : hbase.admin().getRegionMetrics(server, table.name())) {
        assertThatAnswer(region.getStoreFileCount())
            .as("The files of a region.")
            .is("at most 1", files -> files <= 1);
      }
    }
    assertThatAnswer(calls.contains("DisableTable"))
        .as("Was the table disabled?")
        .otherwise("Flushes and compactions run while the table is in use.")
        .isEqualTo(false);
    assertThat(cost)
        .sentAtMostMutations(0, "The servers rewrite the files. Write no row yourself.");
  }
}
