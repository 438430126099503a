package hbaselabs.architecture;

import java.io.IOException;
import org.apache.hadoop.hbase.HRegionLocation;
import org.apache.hadoop.hbase.NotServingRegionException;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.util.Bytes;

/** Reads a region's metrics from the server that has the region. */
public final class RegionProbe {
  // BEGIN 20.3 helper
  private static final int MAX_ATTEMPTS = 3;

  // END 20.3
  private final Connection connection;
  private final TableName table;

  /** The Connection is the caller's. */
  public RegionProbe(Connection connection, TableName table) {
    this.connection = connection;
    this.table = table;
  }

  /**
   * Returns the current metrics of the region that contains {@code row}. Since the last call, the
   * region may have moved or split, and its server may have stopped. Reads {@code hbase:meta} only
   * if the location is unknown or has proved stale, and never calls the master.
   *
   * @throws IOException if no server has the region open, after at most 10 attempts
   */
  public RegionMetrics readMetrics(byte[] row) throws IOException {
    // BEGIN 20.3
    try (RegionLocator locator = connection.getRegionLocator(table);
        Admin admin = connection.getAdmin()) {
      for (int attempt = 1; ; attempt++) {
        boolean reload = attempt > 1;
        HRegionLocation location = locator.getRegionLocation(row, reload);
        try {
          return requestMetrics(admin, location);
        } catch (IOException e) {
          if (attempt == MAX_ATTEMPTS) {
            throw e;
          }
        }
      }
    }
    // END 20.3
  }

  // BEGIN 20.3 helper
  private RegionMetrics requestMetrics(Admin admin, HRegionLocation location) throws IOException {
    byte[] regionName = location.getRegion().getRegionName();
    return admin.getRegionMetrics(location.getServerName(), table).stream()
        .filter(metrics -> Bytes.equals(metrics.getRegionName(), regionName))
        .findFirst()
        .orElseThrow(() -> new NotServingRegionException("Not open: " + location));
  }
  // END 20.3
}
