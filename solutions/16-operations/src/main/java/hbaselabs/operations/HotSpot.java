package hbaselabs.operations;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.util.Bytes;

/** Finds the region that takes the most load. */
public final class HotSpot {
  private final Admin admin;

  public HotSpot(Admin admin) {
    this.admin = admin;
  }

  /**
   * Finds the region of this table that serves the most requests, reads and writes together, while
   * {@code interval} runs. The regions may be on any servers. None splits or merges meanwhile, but
   * one may move: if a region's count has fallen, it began again at zero.
   *
   * @param interval run it once; in production it would sleep for a minute
   */
  public RegionInfo find(TableName table, Runnable interval) throws IOException {
    // BEGIN 16.4
    Map<String, Long> before = fetchRequestCounts(table);
    interval.run();
    Map<String, Long> after = fetchRequestCounts(table);
    return Collections.max(
        admin.getRegions(table),
        Comparator.comparingLong(region -> {
          String name = Bytes.toStringBinary(region.getRegionName());
          return computeDelta(before.getOrDefault(name, 0L), after.getOrDefault(name, 0L));
        }));
    // END 16.4
  }

  // BEGIN 16.4 helper
  private static long computeDelta(long before, long after) {
    return after < before ? after : after - before;
  }

  /** Keyed by region name as a String, because a HashMap compares byte arrays by identity. */
  private Map<String, Long> fetchRequestCounts(TableName table) throws IOException {
    Map<String, Long> counts = new HashMap<>();
    for (ServerName server : admin.getRegionServers()) {
      for (RegionMetrics region : admin.getRegionMetrics(server, table)) {
        counts.put(region.getNameAsString(), region.getRequestCount());
      }
    }
    return counts;
  }
  // END 16.4
}
