package hbaselabs.architecture;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Reads a region's metrics from the server that has the region. */
public final class RegionProbe {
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
    throw new NotDoneYet("20.3");
  }
}
