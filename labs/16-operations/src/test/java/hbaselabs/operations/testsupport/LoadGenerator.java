package hbaselabs.operations.testsupport;

import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.Await;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.ClusterMetrics;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.Table;

/** Sends a known number of requests to each region of a table, and charts the counts. */
public final class LoadGenerator {
  private static final List<String> ROW_KEYS = List.of("a", "h", "p");
  private static final int REQUESTS_PER_BAR_UNIT = 10;

  private final Sandbox hbase;
  private final TestTable table;
  private final Table client;
  private final int[] requestCounts = new int[ROW_KEYS.size()];

  public LoadGenerator(Sandbox hbase) throws IOException {
    this.hbase = hbase;
    table =
        hbase
            .table(ROW_KEYS.stream().map(row -> put(row, "f:q", "v")).toList())
            .splitAt("h", "p")
            .create();
    client = table.table();
  }

  public TableName getTableName() {
    return table.name();
  }

  public RegionInfo getRegion(int index) throws IOException {
    return hbase.admin().getRegions(table.name()).stream()
        .filter(region -> region.containsRow(key(ROW_KEYS.get(index))))
        .findFirst()
        .orElseThrow();
  }

  public void sendPuts(int region, int count) throws IOException {
    table.put(
        IntStream.range(0, count)
            .mapToObj(i -> put(ROW_KEYS.get(region) + i, "f:q", "v"))
            .toList());
    requestCounts[region] += count;
  }

  public void sendGets(int region, int count) throws IOException {
    client.get(Collections.nCopies(count, new Get(key(ROW_KEYS.get(region)))));
    requestCounts[region] += count;
  }

  public void resetCounts() {
    Arrays.fill(requestCounts, 0);
  }

  /** Waits until the master's region metrics match the servers', so that either source is valid. */
  public void awaitMetricsReports() throws IOException {
    Admin admin = hbase.admin();
    for (ServerName server : admin.getRegionServers()) {
      Map<String, Long> actual = getCountsByRegion(admin.getRegionMetrics(server, table.name()));
      Await.cluster(
          "the master has the latest metrics of " + server,
          () -> {
            var reported = admin.getClusterMetrics(EnumSet.of(ClusterMetrics.Option.LIVE_SERVERS));
            return getCountsByRegion(
                    reported.getLiveServerMetrics().get(server).getRegionMetrics().values())
                .equals(actual);
          });
    }
  }

  private Map<String, Long> getCountsByRegion(Collection<RegionMetrics> regions) {
    return regions.stream()
        .filter(region -> RegionInfo.getTable(region.getRegionName()).equals(table.name()))
        .collect(Collectors.toMap(RegionMetrics::getNameAsString, RegionMetrics::getRequestCount));
  }

  /** Returns a label such as "region 2", counting from 1 in key order. */
  public String getRegionLabel(RegionInfo region) throws IOException {
    for (int i = 0; i < ROW_KEYS.size(); i++) {
      if (getRegion(i).equals(region)) {
        return formatRegionLabel(i);
      }
    }
    return String.valueOf(region);
  }

  public static String formatRegionLabel(int index) {
    return "region " + (index + 1);
  }

  public String formatChart() {
    return IntStream.range(0, requestCounts.length)
        .mapToObj(i ->
            "  %s %4d %s"
                .formatted(
                    formatRegionLabel(i),
                    requestCounts[i],
                    "█".repeat(requestCounts[i] / REQUESTS_PER_BAR_UNIT)))
        .collect(Collectors.joining("\n", "Requests during the interval:\n", ""));
  }
}
