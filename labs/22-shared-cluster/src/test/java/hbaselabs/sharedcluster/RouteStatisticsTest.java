package hbaselabs.sharedcluster;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Route;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 8, title = "Aggregate in the region servers", points = 2, timeoutSeconds = 60)
@IfThrown(
    type = NullPointerException.class,
    say =
        "AggregationClient's sum and max return null where no cell has a value of the interpreter's type.")
@IfThrown(
    type = IOException.class,
    containing = "already exists",
    say = "A descriptor cannot have a coprocessor twice. Does the code ask hasCoprocessor first?")
@IfThrown(
    type = IOException.class,
    containing = "There must be only one family",
    say = "The Scan of sum and max must name exactly one family, or one column.")
@IfThrown(
    type = IOException.class,
    containing = "No registered coprocessor service",
    say =
        "The regions have no such endpoint. Does loadEndpoint send the changed descriptor to the master?")
class RouteStatisticsTest {
  private static final byte[] SEATS = Bytes.toBytes("seats");
  private static final int SEATS_PER_FLIGHT = 150;

  @Test
  @DisplayName("The servers count, add and compare an airport's routes, and return no row")
  void aggregatesWithoutReturningRows(Sandbox hbase, RandomGenerator random) throws IOException {
    List<Route> routes =
        new ArrayList<>(
            Route.all().stream().filter(route -> route.origin().startsWith("S")).toList());
    for (int index = 0; index < 5; index++) {
      routes.add(new Route("SE", "X" + index, random.nextInt(1_000_000_000, Integer.MAX_VALUE)));
    }
    TestTable table = hbase.emptyTable("info", "notes").versions(2).splitAt("SEA#M").create();
    TableDescriptor before = table.descriptor();
    var statistics = new RouteStatistics(hbase.connection(), table.name());

    statistics.loadEndpoint();
    new RouteStatistics(hbase.connection(), table.name()).loadEndpoint();

    assertThatAnswer(List.of(table.descriptor().getColumnFamilies()))
        .as("The table's families, after the endpoint was loaded.")
        .isEqualTo(List.of(before.getColumnFamilies()));
    // Only now, as modifyTable flushes: on an HFile, HBase 2.5.13's PrefixFilter throws in a scan
    // that has a column and no start row.
    table.put(routes.stream().map(RouteStatisticsTest::createPut).toList());
    String randomOrigin = routes.get(random.nextInt(routes.size())).origin();
    for (String origin : List.of("SFO", "SEA", randomOrigin, "SE", "SZZ")) {
      checkSummary(statistics, origin, routes);
    }
    assertThat(hbase.cost())
        .shippedAtMostRows(0, "AggregationClient makes each region return one number, and no row.")
        .sentAtMostMutations(0, "A summary changes no row.")
        .openedAtMostConnections(
            0,
            "AggregationClient(Configuration) opens a Connection. Another constructor takes yours.");
  }

  private static void checkSummary(RouteStatistics statistics, String origin, List<Route> routes)
      throws IOException {
    LongSummaryStatistics flights =
        routes.stream()
            .filter(route -> route.origin().equals(origin))
            .mapToLong(Route::count)
            .summaryStatistics();
    assertThatAnswer(statistics.summarize(origin))
        .as("Summarized the routes from '%s'.", origin)
        .suspecting(
            summary -> summary.routeCount() > flights.getCount(),
            "Does the Scan cover only the keys that begin with the origin and the separator?")
        .suspecting(
            summary -> summary.totalFlights() > flights.getSum(),
            "The endpoint aggregates every cell that the Scan returns, and the family has other columns.")
        .isEqualTo(
            new RouteStatistics.Summary(
                flights.getCount(), flights.getSum(), Math.max(0, flights.getMax())));
  }

  private static Put createPut(Route route) {
    long flightCount = route.count();
    return new Put(Bytes.toBytes(route.key()))
        .addColumn(Route.INFO, Route.COUNT, Bytes.toBytes(flightCount))
        .addColumn(Route.INFO, SEATS, Bytes.toBytes(flightCount * SEATS_PER_FLIGHT));
  }
}
