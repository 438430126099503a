package hbaselabs.architecture;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.reportFailure;
import static hbaselabs.testkit.LabAssertions.throwsIoException;
import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.architecture.testsupport.AdminSpy;
import hbaselabs.architecture.testsupport.MasterCalls;
import hbaselabs.architecture.testsupport.Regions;
import hbaselabs.datasets.Airport;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Shell;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.ExtraServer;
import hbaselabs.testkit.servers.MetaReads;
import hbaselabs.testkit.servers.Spy;
import java.io.IOException;
import java.net.ConnectException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 3, title = "Survive a stale location", points = 3, timeoutSeconds = 90)
class RegionProbeTest {
  private static final byte[] ROW = key("SEA");
  private static final int CALL_COUNT = 30;
  private static final int MAX_REQUESTS = 200;
  private static final String RELOAD_CHECK =
      "A cached location stays as it is until it is reloaded. Does the code reload it when the server lacks that very region, and also when the server cannot be reached?";

  @Test
  @ProductionRules
  @DisplayName("While a location is right, neither hbase:meta nor the master is asked")
  void usesCachedLocation(Sandbox hbase, RandomGenerator random) throws IOException {
    var table = createTable(hbase);
    var probe = new RegionProbe(hbase.connection(), table.name());
    MetaReads.includeInCost();

    for (byte[] row : List.of(ROW, key("ATL"), key("P"))) {
      assertMetrics(hbase, random, table, probe, row, "No region has moved.");
    }

    assertCachedLocationIsUsed(hbase, probe);
  }

  @Test
  @DisplayName("The region is found after a move, after its server stops, and after a split")
  @IfThrown(type = IOException.class, say = RELOAD_CHECK)
  @IfThrown(type = RuntimeException.class, say = RELOAD_CHECK)
  void reloadsStaleLocation(Sandbox hbase, RandomGenerator random) throws IOException {
    var table = createTable(hbase);
    var probe = new RegionProbe(limitRequests(hbase.connection()), table.name());
    MetaReads.includeInCost();
    assertMetrics(hbase, random, table, probe, ROW, "No region has moved.");

    try (var extraServer = ExtraServer.start(hbase)) {
      extraServer.take(Regions.findRegion(hbase, table.name(), ROW));
      assertMetrics(hbase, random, table, probe, ROW, "The region has moved to another server.");
      assertCachedLocationIsUsed(hbase, probe);
    }
    assertMetrics(hbase, random, table, probe, ROW, "The region's server has stopped.");

    Regions.splitAt(hbase, table.name(), key("S"));
    assertMetrics(hbase, random, table, probe, ROW, "The region has split at 'S'.");
    assertCachedLocationIsUsed(hbase, probe);
  }

  @Test
  @DisplayName("A region that is open nowhere ends in an IOException")
  void throwsForClosedRegion(Sandbox hbase) throws IOException {
    var table = hbase.emptyTable("info").create();
    var probe = new RegionProbe(limitRequests(hbase.connection()), table.name());
    var _ = probe.readMetrics(ROW);
    hbase.admin().disableTable(table.name());

    assertThatAnswer(throwsIoException(() -> probe.readMetrics(ROW)))
        .as("The table is disabled. Did the call throw an IOException?")
        .otherwise("No server has the region, so there are no metrics to return.")
        .isEqualTo(true);
  }

  private static TestTable createTable(Sandbox hbase) throws IOException {
    return hbase.emptyTable("info").splitAt("H", "P").create();
  }

  /** Writes to the row first, so that earlier metrics are out of date. */
  private static void assertMetrics(
      Sandbox hbase,
      RandomGenerator random,
      TestTable table,
      RegionProbe probe,
      byte[] row,
      String event)
      throws IOException {
    for (int count = random.nextInt(1, 6); count > 0; count--) {
      table.put(new Put(row).addColumn(Airport.INFO, Airport.NAME, row));
    }
    RegionInfo region = Regions.findRegion(hbase, table.name(), row);
    List<RegionMetrics> allMetrics = new ArrayList<>();
    for (ServerName server : hbase.admin().getRegionServers()) {
      allMetrics.addAll(hbase.admin().getRegionMetrics(server, table.name()));
    }
    RegionMetrics expected =
        allMetrics.stream()
            .filter(metrics -> Bytes.equals(metrics.getRegionName(), region.getRegionName()))
            .findFirst()
            .orElseThrow();

    RegionMetrics actual;
    try {
      actual = probe.readMetrics(row);
    } catch (ConnectException e) {
      // It comes from a network thread, so its stack trace has no line of the code under test.
      throw reportFailure("%s Your code threw %s".formatted(event, e), "Check: " + RELOAD_CHECK);
    }

    assertThatAnswer(format(actual))
        .as("%s Asked for the region of '%s'.", event, Shell.show(row))
        .suspecting(
            _ -> Bytes.equals(actual.getRegionName(), region.getRegionName()),
            "These metrics are out of date. Only the location may be cached.")
        .suspecting(
            _ -> actual != null,
            "A server returns the metrics of all its regions of the table. Does the code pick by the region's name, and reload the location if that name is missing?")
        .otherwise(RELOAD_CHECK)
        .isEqualTo(format(expected));
    MasterCalls.assertNone(hbase);
  }

  private static void assertCachedLocationIsUsed(Sandbox hbase, RegionProbe probe)
      throws IOException {
    hbase.resetCost();
    for (int call = 0; call < CALL_COUNT; call++) {
      var _ = probe.readMetrics(ROW);
    }
    assertThat(hbase.cost())
        .as("Called readMetrics %d times for a region that did not move.", CALL_COUNT)
        .madeAtMostRoundTrips(
            5,
            "A lookup that bypasses the location cache is an RPC to hbase:meta, which all clients share. Reload only a location that has proved stale.");
    MasterCalls.assertNone(hbase);
  }

  /** Turns an endless retry loop into a failure. */
  private static Connection limitRequests(Connection connection) {
    var requestCount = new AtomicInteger();
    Spy.Interceptor limiter =
        call -> {
          if (call.name().equals("getRegionMetrics")
              && requestCount.incrementAndGet() > MAX_REQUESTS) {
            throw reportFailure(
                "Your code kept asking for the region's metrics.",
                "Check: Does it give up after at most 10 attempts? " + RELOAD_CHECK);
          }
          return call.proceed();
        };
    return AdminSpy.wrapConnection(connection, limiter);
  }

  private static String format(RegionMetrics metrics) {
    return metrics == null
        ? null
        : "%s with %d writes"
            .formatted(
                metrics.getNameAsString().replaceFirst("[^:]*:", ""),
                metrics.getWriteRequestCount());
  }
}
