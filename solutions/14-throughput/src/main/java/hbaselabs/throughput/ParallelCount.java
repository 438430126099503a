package hbaselabs.throughput;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.hbase.HRegionLocation;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Reads all of a table's regions at the same time. The Connection is the caller's. */
public final class ParallelCount {
  private final Connection connection;
  private final TableName name;

  public ParallelCount(Connection connection, TableName name) {
    this.connection = connection;
    this.name = name;
  }

  /**
   * Counts the rows that have each value of a text column, with one scan for each region, each read
   * on a virtual thread. No Table is used by two threads. A row without the column is not counted.
   *
   * @throws IOException if any scan fails
   */
  public Map<String, Long> countByValue(byte[] family, byte[] qualifier)
      throws IOException, InterruptedException {
    // BEGIN 14.6
    List<Callable<Map<String, Long>>> tasks = new ArrayList<>();
    try (RegionLocator locator = connection.getRegionLocator(name)) {
      for (HRegionLocation location : locator.getAllRegionLocations()) {
        RegionInfo region = location.getRegion();
        Scan scan =
            new Scan()
                .withStartRow(region.getStartKey())
                .withStopRow(region.getEndKey())
                .addColumn(family, qualifier);
        tasks.add(() -> countRegion(scan));
      }
    }
    Map<String, Long> total = new HashMap<>();
    try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Future<Map<String, Long>> future : executor.invokeAll(tasks)) {
        future.get().forEach((value, count) -> total.merge(value, count, Long::sum));
      }
    } catch (ExecutionException e) {
      throw new IOException("The scan of a region failed", e.getCause());
    }
    return total;
    // END 14.6
  }

  // BEGIN 14.6 helper
  /** Each thread has its own Table and its own map, so nothing needs a lock. */
  private Map<String, Long> countRegion(Scan scan) throws IOException {
    Map<String, Long> counts = new HashMap<>();
    try (Table table = connection.getTable(name);
        ResultScanner scanner = table.getScanner(scan)) {
      for (Result row : scanner) {
        counts.merge(Bytes.toString(row.value()), 1L, Long::sum);
      }
    }
    return counts;
  }
  // END 14.6
}
