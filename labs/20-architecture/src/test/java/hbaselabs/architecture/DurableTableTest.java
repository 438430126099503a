package hbaselabs.architecture;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.architecture.testsupport.WalFiles;
import hbaselabs.datasets.Airport;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.ExtraServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 6, title = "Count what a crash loses", points = 4, timeoutSeconds = 120)
class DurableTableTest {
  private static final int MAX_IMPORT_WAL_BYTES = 20_000;
  private static final String BATCH_CHECK = "Does the code send a list in one call?";

  @Test
  @ProductionRules
  @DisplayName("writeRows stores its rows through the WAL, with no flush")
  void writesRowsThroughWal(Sandbox hbase, RandomGenerator random) throws IOException {
    var table = hbase.emptyTable("info").create();
    List<Airport> airports = pickAirports(random, 100);

    List<Put> puts = toPuts(airports);

    new DurableTable(hbase.connection(), table.name()).writeRows(puts);

    assertThatRows(table.rows()).areExactly(Rows.written(toPuts(airports)));
    assertThat(hbase.cost()).madeAtMostRoundTrips(20, BATCH_CHECK);
    assertThatAnswer(puts.stream().anyMatch(put -> put.getDurability() == Durability.ASYNC_WAL))
        .as("Was any Put written with ASYNC_WAL?")
        .otherwise(
            "The server then acknowledges it before HDFS has the WAL entry. A crash in that moment loses it.")
        .isEqualTo(false);
  }

  @Test
  @ProductionRules
  @DisplayName("A Put is lost if its row is missing, or one of its columns has another value")
  void findsPutsThatTableLacks(Sandbox hbase, RandomGenerator random) throws IOException {
    var table = hbase.table(Airport.puts()).splitAt("M").readOnly();
    List<Put> acknowledged = new ArrayList<>();
    List<byte[]> expected = new ArrayList<>();
    for (Airport airport : pickAirports(random, 200)) {
      int kind = random.nextInt(6);
      var put =
          new Put(key(kind == 0 ? airport.key() + "\\xFF" : airport.key()))
              .addColumn(Airport.INFO, Airport.CITY, key(kind == 1 ? "Elsewhere" : airport.city()))
              .addColumn(Airport.INFO, Airport.STATE, key(kind == 2 ? "??" : airport.state()));
      if (kind == 3) {
        put.addColumn(Airport.INFO, key("closed"), new byte[0]);
      }
      acknowledged.add(put);
      if (kind <= 3) {
        expected.add(put.getRow());
      }
    }

    assertLostRows(
        new DurableTable(hbase.connection(), table.name()).findLostRows(acknowledged),
        "Asked about 200 Puts, of which the table lacks some.",
        expected);

    assertThat(hbase.cost())
        .madeAtMostRoundTrips(20, BATCH_CHECK)
        .readAtMostRows(1_000, "Only the rows of the Puts matter. Does the code get those alone?");
  }

  @Test
  @DisplayName("A crash loses only the writes that are in neither the WAL nor an HFile")
  void losesOnlyUnloggedAndUnflushedWrites(Sandbox hbase, RandomGenerator random)
      throws IOException {
    var imported = createTable(hbase, "imported", Durability.SYNC_WAL);
    var written = createTable(hbase, "written", Durability.SKIP_WAL);
    var importer = new DurableTable(hbase.connection(), imported.name());
    var writer = new DurableTable(hbase.connection(), written.name());
    List<Airport> airports = pickAirports(random, 2_000);
    List<Airport> writtenAirports = airports.subList(0, 50);
    List<Put> renames = new ArrayList<>();
    List<byte[]> unloggedKeys = new ArrayList<>();

    try (var extraServer = ExtraServer.start(hbase)) {
      for (TestTable table : List.of(imported, written)) {
        extraServer.take(hbase.admin().getRegions(table.name()).getFirst());
      }

      importer.importRows(toPuts(airports));
      assertThatAnswer(WalFiles.countBytes(hbase, extraServer.name()))
          .as("The bytes in the server's WAL, after importRows of 2,000 airports.")
          .otherwise(
              "Each durability but SKIP_WAL writes the cells to the WAL. A Put that sets none has the table's, which is SYNC_WAL here.")
          .is("at most " + MAX_IMPORT_WAL_BYTES, byteCount -> byteCount <= MAX_IMPORT_WAL_BYTES);
      assertThat(hbase.cost()).madeAtMostRoundTrips(100, BATCH_CHECK);

      writer.writeRows(toPuts(writtenAirports));
      for (Airport airport : airports.subList(0, 40)) {
        boolean logged = !renames.isEmpty() && random.nextBoolean();
        renames.add(
            put(airport.key(), "info:name", "Renamed")
                .setDurability(logged ? Durability.SYNC_WAL : Durability.SKIP_WAL));
        if (!logged) {
          unloggedKeys.add(key(airport.key()));
        }
      }
      imported.put(renames);
      extraServer.kill();
    }

    assertThatRows(written.rows())
        .as("Killed the region server after writeRows, on a table whose durability is SKIP_WAL.")
        .otherwise(
            "A crash loses the MemStore, and recovery has only the WAL. A Put that sets no durability has the table's.")
        .areExactly(Rows.written(toPuts(writtenAirports)));
    assertThatRows(imported.rows().keeping("info:city"))
        .as("Killed the region server after importRows.")
        .otherwise(
            "A cell that skips the WAL is only in the MemStore until a flush. Does one follow the last Put?")
        .areExactly(Rows.written(toPuts(airports)).keeping("info:city"));
    assertThatAnswer(
            List.of(imported.descriptor().getDurability(), written.descriptor().getDurability()))
        .as("The durability settings of the two tables.")
        .otherwise("A table's setting applies to all its clients. Set the durability on each Put.")
        .isEqualTo(List.of(Durability.SYNC_WAL, Durability.SKIP_WAL));
    assertLostRows(
        importer.findLostRows(renames),
        "Renamed 40 airports before the crash, %d of them with SKIP_WAL."
            .formatted(unloggedKeys.size()),
        unloggedKeys);
  }

  private static void assertLostRows(List<byte[]> actual, String request, List<byte[]> expected) {
    assertThatAnswer(actual)
        .as(request)
        .suspecting(
            keys -> keys.size() < expected.size(),
            "A lost update leaves the row with its older values. Does the code compare every column of the Put?")
        .suspecting(
            keys -> keys.size() > expected.size(),
            "A row may have more columns than the Put, and has the server's timestamps. Does the code compare only the Put's values, by content?")
        .otherwise("Are the keys in the order of the Puts?")
        .isEqualTo(expected);
  }

  private static TestTable createTable(Sandbox hbase, String qualifier, Durability durability)
      throws IOException {
    TableName name = hbase.tableName(qualifier);
    hbase
        .admin()
        .createTable(
            TableDescriptorBuilder.newBuilder(name)
                .setColumnFamily(ColumnFamilyDescriptorBuilder.of(Airport.INFO))
                .setDurability(durability)
                .build());
    return hbase.tableAt(name);
  }

  private static List<Airport> pickAirports(RandomGenerator random, int count) {
    List<Airport> airports = new ArrayList<>(Airport.all());
    Collections.shuffle(airports, random);
    return airports.subList(0, count);
  }

  private static List<Put> toPuts(List<Airport> airports) {
    return new ArrayList<>(airports.stream().map(Airport::toPut).toList());
  }
}
