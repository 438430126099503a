package hbaselabs.architecture;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;

import hbaselabs.architecture.testsupport.Regions;
import hbaselabs.architecture.testsupport.WalFiles;
import hbaselabs.datasets.Airport;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.Row;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Shell;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.ExtraServer;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 5, title = "Read your writes from the WAL", points = 3, timeoutSeconds = 90)
@IfThrown(
    type = FileNotFoundException.class,
    say = "A server's directory in WALs has its whole name: the host, the port and the start code.")
class WalReaderTest {
  @Test
  @DisplayName("A table's puts and deletes are read from all of the WAL's files, in order")
  void readsLoggedCellsInOrder(Sandbox hbase, RandomGenerator random) throws IOException {
    var table = hbase.emptyTable("info").named("airports").splitAt("M").create();
    var neighbor = hbase.emptyTable("info").named("airports_old").create();
    var namesake = createInOtherNamespace(hbase, table);
    Configuration configuration = hbase.configuration();
    var reader =
        new WalReader(
            FileSystem.get(configuration), new Path(configuration.get(HConstants.HBASE_DIR)));
    List<String> expected = new ArrayList<>();

    // A new server's WAL has only this test's edits.
    try (var extraServer = ExtraServer.start(hbase)) {
      ServerName server = extraServer.name();
      for (TestTable moved : List.of(table, neighbor, namesake)) {
        for (RegionInfo region : hbase.admin().getRegions(moved.name())) {
          extraServer.take(region);
        }
      }

      table.put(put("SEA", "info:city", "Seattle"));
      expected.add("Put SEA info:city Seattle");
      assertCells(reader.readCells(server, table.name()), "Wrote one cell.", expected);

      // Never flushed, so the server cannot archive the first file.
      neighbor.put(put("TXL", "info:name", "another table"));
      namesake.put(put("BER", "info:name", "another namespace"));
      writeAirports(table, random, expected);
      table.put(put("SEA", "info:city", "unlogged").setDurability(Durability.SKIP_WAL));
      table.put(put("SEA", "info:city", "SeaTac"));
      expected.add("Put SEA info:city SeaTac");
      table.delete("SEA");
      expected.add("DeleteFamily SEA info: ");
      assertCells(
          reader.readCells(server, table.name()),
          "Wrote to two regions and to other tables, once with SKIP_WAL, and deleted a row.",
          expected);

      WalFiles.roll(hbase, server);
      writeAirports(table, random, expected);
      hbase
          .admin()
          .flushRegion(Regions.findRegion(hbase, table.name(), key("SEA")).getRegionName());
      assertCells(
          reader.readCells(server, table.name()),
          "Rolled the WAL to a second file, wrote more rows, and flushed a region.",
          expected);
    }
  }

  private static TestTable createInOtherNamespace(Sandbox hbase, TestTable table)
      throws IOException {
    String namespace = hbase.spareNamespace("other");
    var name = TableName.valueOf(namespace, table.name().getQualifierAsString());
    hbase.admin().createNamespace(NamespaceDescriptor.create(namespace).build());
    hbase.admin().createTable(TableDescriptorBuilder.copy(name, table.descriptor()));
    return hbase.tableAt(name);
  }

  /** Writes rows of two cells, alternately to the second region and the first. */
  private static void writeAirports(TestTable table, RandomGenerator random, List<String> expected)
      throws IOException {
    for (int index = 0; index < 6; index++) {
      Airport airport = Airport.all().get(random.nextInt(Airport.all().size()));
      String row = (index % 2 == 0 ? "US-" : "K") + airport.key();
      table.put(put(row, "info:city", airport.city(), "info:state", airport.state()));
      expected.add("Put %s info:city %s".formatted(row, airport.city()));
      expected.add("Put %s info:state %s".formatted(row, airport.state()));
    }
  }

  private static void assertCells(List<Cell> actual, String writes, List<String> expected) {
    assertThatAnswer(actual == null ? null : actual.stream().map(WalReaderTest::format).toList())
        .as(writes)
        .suspecting(
            List::isEmpty,
            "HDFS lists a file that is still being written with an old length. Does the code read until next() returns null? Is each entry's table compared with equals?")
        .suspecting(
            cells -> cells.stream().anyMatch(cell -> cell.endsWith("another table")),
            "A cell of another table is returned. All regions of a server share its WAL, and each entry's key has the TableName.")
        .suspecting(
            cells -> cells.stream().anyMatch(cell -> cell.endsWith("another namespace")),
            "A cell of a table in another namespace is returned. A TableName is its namespace and its qualifier.")
        .suspecting(
            cells -> cells.size() == expected.size() && cells.containsAll(expected),
            "The order is that of the files, oldest first, and of the entries in each. Sequence ids count in each region separately.")
        .suspecting(
            cells -> cells.size() < expected.size(),
            "Cells are missing. A WAL has several files, an entry has several cells, and a delete is a cell too.")
        .isEqualTo(expected);
  }

  private static String format(Cell cell) {
    return "%s %s %s %s"
        .formatted(
            cell.getType(),
            Shell.show(CellUtil.cloneRow(cell)),
            Row.columnOf(cell),
            Shell.show(CellUtil.cloneValue(cell)));
  }
}
