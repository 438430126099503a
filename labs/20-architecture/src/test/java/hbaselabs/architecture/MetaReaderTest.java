package hbaselabs.architecture;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.architecture.testsupport.MetaOnlyConnection;
import hbaselabs.architecture.testsupport.Regions;
import hbaselabs.datasets.Airport;
import hbaselabs.datasets.Keys;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.CostAssert;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Shell;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.HRegionLocation;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.TableNotFoundException;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.FutureUtils;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 2, title = "Locate a row in hbase:meta", points = 4, timeoutSeconds = 90)
@IfThrown(
    type = NullPointerException.class,
    say =
        "Result.getValue returns null for a missing column, and scanner.next() after the last row. A table's state has a row in hbase:meta too, with no info family.")
class MetaReaderTest {
  private static final int MAX_EXTRA_ROWS = 10;

  /** As plain bytes, the names of these regions sort in another order than their start keys. */
  private static final List<String> AWKWARD_SPLIT_KEYS =
      List.of("SE", "SE\\x00", "SE A", "SE,", "SE,9,Z", "SEA", "\\xFF");

  @Test
  @ProductionRules
  @DisplayName("A table's regions are listed in key order, whatever bytes their start keys have")
  void listsRegionsInKeyOrder(Sandbox hbase, RandomGenerator random) throws IOException {
    TableName airports = createAirports(hbase, random);
    var reader = new MetaReader(MetaOnlyConnection.create(hbase));

    assertRegions(hbase, reader, airports);
  }

  @Test
  @ProductionRules
  @DisplayName("A row is located by reading a few rows of hbase:meta")
  void locatesRowsInShortScan(Sandbox hbase, RandomGenerator random) throws IOException {
    TableName airports = createAirports(hbase, random);
    var reader = new MetaReader(MetaOnlyConnection.create(hbase));
    List<byte[]> rows = new ArrayList<>();
    Stream.of("SFO", "00M", "ZZV", "SE!", "SE,5", "SE,9,", "\\x00", "\\xFF\\xFF")
        .map(Shell::key)
        .forEach(rows::add);
    rows.addAll(hbase.tableAt(airports).splits());
    rows.addAll(Keys.binary(random, 10));

    for (byte[] row : rows) {
      assertLocation(hbase, reader, airports, row);
    }
  }

  @Test
  @DisplayName("Rows of other tables, and of regions that have split, are skipped")
  void skipsOtherTablesAndSplitParents(Sandbox hbase, RandomGenerator random) throws IOException {
    var _ = createAirports(hbase, random);
    TableName trips = hbase.emptyTable("t").named("trips").splitAt("g").create().name();
    var _ = hbase.emptyTable("t").named("trips_2024").create();
    var reader = new MetaReader(MetaOnlyConnection.create(hbase));
    assertRegions(hbase, reader, trips);
    assertLocation(hbase, reader, trips, key("k"));

    TableName missing = hbase.tableName("trips_");
    assertTableNotFound("listRegions", () -> reader.listRegions(missing));
    assertTableNotFound("locateRow", () -> reader.locateRow(missing, key("k")));

    // The catalog janitor deletes the rows of split parents.
    boolean janitorWasEnabled = hbase.admin().catalogJanitorSwitch(false);
    try {
      // This leaves the regions ['', 'p') and ['p', ''), and the split parent ['g', '').
      Regions.splitAt(hbase, trips, key("p"));
      byte[][] mergedNames = {
        Regions.findRegion(hbase, trips, key("a")).getRegionName(),
        Regions.findRegion(hbase, trips, key("g")).getRegionName()
      };
      FutureUtils.get(hbase.admin().mergeRegionsAsync(mergedNames, false));

      assertRegions(hbase, reader, trips);
      for (String row : List.of("a", "g", "k", "p", "z")) {
        assertLocation(hbase, reader, trips, key(row));
      }
    } finally {
      hbase.admin().catalogJanitorSwitch(janitorWasEnabled);
    }
  }

  private static void assertRegions(Sandbox hbase, MetaReader reader, TableName table)
      throws IOException {
    List<String> expected = new ArrayList<>();
    for (RegionInfo region : hbase.admin().getRegions(table)) {
      expected.add(formatExpected(hbase, region));
    }
    hbase.resetCost();

    List<HRegionLocation> actual = reader.listRegions(table);

    assertThatAnswer(actual == null ? null : actual.stream().map(MetaReaderTest::format).toList())
        .as("The regions of '%s'.", table.getQualifierAsString())
        .suspecting(
            _ -> actual.stream().anyMatch(found -> !found.getRegion().getTable().equals(table)),
            "A region of another table is listed. One table's name can be a prefix of another's.")
        .suspecting(
            _ -> actual.stream().anyMatch(found -> found.getRegion().isSplit()),
            "A split parent is listed. Its row stays in hbase:meta, but it serves no requests.")
        .suspecting(
            lines -> Set.copyOf(lines).equals(Set.copyOf(expected)),
            "Region names do not sort as plain bytes or text. A scan of hbase:meta returns them in key order.")
        .otherwise(
            "Is each region parsed from info:regioninfo, on each call, and its server from info:server and info:serverstartcode?")
        .isEqualTo(expected);
    assertThatCost(hbase)
        .readAtMostRows(
            expected.size() + MAX_EXTRA_ROWS,
            "hbase:meta has the regions of all tables. Does the scan have a start row and a stop row?");
  }

  private static void assertLocation(Sandbox hbase, MetaReader reader, TableName table, byte[] row)
      throws IOException {
    String expected = formatExpected(hbase, Regions.findRegion(hbase, table, row));
    hbase.resetCost();

    HRegionLocation actual = reader.locateRow(table, row);

    assertThatAnswer(format(actual))
        .as("The location of the row '%s' in '%s'.", Shell.show(row), table.getQualifierAsString())
        .suspecting(
            _ -> actual.getRegion().isSplit(),
            "That is a split parent. Its row stays in hbase:meta, but it serves no requests.")
        .suspecting(
            _ -> Bytes.equals(actual.getRegion().getEndKey(), row),
            "The row is a region's start key. That region's name ends with its id, so the search key needs a higher id.")
        .suspecting(
            _ -> Bytes.compareTo(actual.getRegion().getStartKey(), row) > 0,
            "That region starts after the row. The row's region has the last start key at or before it, which a reversed scan finds first.")
        .otherwise(
            "Does each call scan hbase:meta, from a search key with the row's own bytes? Does the server name have its start code?")
        .isEqualTo(expected);
    // Not rows read: a scan with a limit can pass over any number of dropped tables' rows.
    assertThatCost(hbase)
        .shippedAtMostRows(
            MAX_EXTRA_ROWS,
            "Does the scan start at the row's search key, go in reverse, and fetch only a few rows in each RPC?");
  }

  private static CostAssert assertThatCost(Sandbox hbase) {
    return assertThat(hbase.cost())
        .openedAtMostConnections(0, "Scan hbase:meta through the Connection that you were given.");
  }

  private interface Lookup {
    Object run() throws IOException;
  }

  private static void assertTableNotFound(String methodName, Lookup lookup) throws IOException {
    String expected = TableNotFoundException.class.getSimpleName();
    Object outcome;
    try {
      outcome = lookup.run();
    } catch (TableNotFoundException _) {
      outcome = expected;
    }
    assertThatAnswer(outcome)
        .as(
            "Called %s for 'trips_', which does not exist. 'trips' and 'trips_2024' do.",
            methodName)
        .otherwise(
            "A scan that is not bounded by the table's name continues into the neighboring table's rows. A table with no row in hbase:meta does not exist.")
        .isEqualTo(expected);
  }

  /** Creates a table of 24 regions. */
  private static TableName createAirports(Sandbox hbase, RandomGenerator random)
      throws IOException {
    var splitKeys = new TreeSet<byte[]>(Bytes::compareTo);
    AWKWARD_SPLIT_KEYS.stream().map(Shell::key).forEach(splitKeys::add);
    while (splitKeys.size() < 23) {
      splitKeys.add(key(Airport.all().get(random.nextInt(Airport.all().size())).key()));
    }
    return hbase
        .emptyTable("info")
        .named("airports")
        .splitAt(List.copyOf(splitKeys))
        .readOnly()
        .name();
  }

  /** The cluster has one region server. */
  private static String formatExpected(Sandbox hbase, RegionInfo region) throws IOException {
    return format(new HRegionLocation(region, hbase.admin().getRegionServers().iterator().next()));
  }

  private static String format(HRegionLocation location) {
    return location == null || location.getRegion() == null
        ? String.valueOf(location)
        : Regions.format(location.getRegion()) + " on " + location.getServerName();
  }
}
