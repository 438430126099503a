package hbaselabs.storage;

import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Airport;
import hbaselabs.datasets.Route;
import hbaselabs.storage.testsupport.Descriptors;
import hbaselabs.storage.testsupport.RandomData;
import hbaselabs.storage.testsupport.Tables;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 3, title = "Choose a Bloom filter", points = 3, timeoutSeconds = 60)
class BloomFiltersTest {
  private static final int FILE_COUNT = 10;
  private static final int READ_COUNT = 40;

  /** One file for each read, and a margin for false positives. */
  private static final int MAX_FILES_TOUCHED = 60;

  @Test
  @DisplayName("The same Get of a row touches ten files without the filter, and one with it")
  void getsRowFromOneFile(Sandbox hbase, RandomGenerator random) throws IOException {
    var filtered = Descriptors.tuneFamily("filtered", BloomFilters::tuneForRowGets);
    var plain = Descriptors.buildFamily("plain").build();
    TestTable table = Tables.createTable(hbase, Descriptors.describeTable(hbase, filtered, plain));
    List<Airport> airports = Airport.all().subList(0, 1000);
    for (List<Airport> batch : distributeOverFiles(airports)) {
      Tables.writeAndFlush(
          hbase,
          table,
          batch.stream()
              .map(airport ->
                  new Put(key(airport.key()))
                      .addColumn(filtered.getName(), Airport.NAME, Bytes.toBytes(airport.name()))
                      .addColumn(plain.getName(), Airport.NAME, Bytes.toBytes(airport.name())))
              .toList());
    }
    List<Airport> sample = drawSample(random, airports);

    Table reader = table.table();
    for (ColumnFamilyDescriptor family : List.of(plain, filtered)) {
      // ./lab explain shows the cost of each family.
      hbase.resetCost();
      for (Airport airport : sample) {
        reader.get(new Get(key(airport.key())).addFamily(family.getName()));
      }
    }

    assertThat(hbase.storageCost())
        .as("Made %d Gets of whole rows, in a store of ten files.", READ_COUNT)
        .touchedAtMostStoreFiles(
            MAX_FILES_TOUCHED,
            "A Get of a whole row names no column. Which filter can rule out a file from the row key alone?");
  }

  @Test
  @DisplayName("A Get of one column touches one file, though its row is in all ten")
  void getsColumnFromOneFile(Sandbox hbase, RandomGenerator random) throws IOException {
    var family = Descriptors.tuneFamily("f", BloomFilters::tuneForColumnGets);
    int rowCount = 100;
    List<List<Put>> days =
        IntStream.range(0, FILE_COUNT)
            .mapToObj(day -> RandomData.generateRows(random, rowCount, "f", "day" + day, 8))
            .toList();
    Table reader = Tables.createWithFiles(hbase, family, days).table();

    for (int index = 0; index < READ_COUNT; index++) {
      reader.get(
          new Get(RandomData.formatRowKey(random.nextInt(rowCount)))
              .addColumn(key("f"), key("day" + index % FILE_COUNT)));
    }

    assertThat(hbase.storageCost())
        .as("Made %d Gets of one column, in a store of ten files.", READ_COUNT)
        .touchedAtMostStoreFiles(
            MAX_FILES_TOUCHED,
            "Every file has every row, so a filter of row keys rules out none of them.");
  }

  @Test
  @DisplayName("A scan of one airport's routes touches one file")
  void scansPrefixFromOneFile(Sandbox hbase, RandomGenerator random) throws IOException {
    var family = Descriptors.tuneFamily("info", BloomFilters::tuneForOriginScans);
    Map<String, List<Put>> routesByOrigin =
        Route.all().stream()
            .collect(
                Collectors.groupingBy(
                    Route::origin,
                    TreeMap::new,
                    Collectors.mapping(Route::toPut, Collectors.toList())));
    List<String> origins = List.copyOf(routesByOrigin.keySet());
    List<List<Put>> batches =
        distributeOverFiles(origins).stream()
            .map(batch ->
                batch.stream().flatMap(origin -> routesByOrigin.get(origin).stream()).toList())
            .toList();
    Table reader = Tables.createWithFiles(hbase, family, batches).table();

    for (String origin : drawSample(random, origins)) {
      Tables.readMetered(reader, new Scan().setStartStopRowForPrefixScan(key(origin + "#")));
    }

    assertThat(hbase.storageCost())
        .as("Made %d scans such as from 'SEA#' to 'SEA$', in a store of ten files.", READ_COUNT)
        .touchedAtMostStoreFiles(
            MAX_FILES_TOUCHED,
            switch (family.getBloomFilterType()) {
              case ROWPREFIX_FIXED_LENGTH ->
                  "A scan uses the filter only if its start row and its stop row share the whole prefix. A prefix that many airports share is in many files.";
              case NONE, ROW, ROWCOL ->
                  "The family's filter is %s. A scan has no single row key to look up, so only a filter of prefixes can rule out a file."
                      .formatted(family.getBloomFilterType());
            });
  }

  /** Each file then spans nearly all keys, so its first and last keys do not rule it out. */
  private static <T> List<List<T>> distributeOverFiles(List<T> items) {
    return IntStream.range(0, FILE_COUNT)
        .mapToObj(file ->
            IntStream.iterate(file, index -> index < items.size(), index -> index + FILE_COUNT)
                .mapToObj(items::get)
                .toList())
        .toList();
  }

  private static <T> List<T> drawSample(RandomGenerator random, List<T> items) {
    return random.ints(0, items.size()).distinct().limit(READ_COUNT).mapToObj(items::get).toList();
  }
}
