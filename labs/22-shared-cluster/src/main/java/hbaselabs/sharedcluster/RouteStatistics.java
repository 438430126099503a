package hbaselabs.sharedcluster;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/**
 * Aggregates routes in the region servers. A row's key is {@code origin#destination}, and {@code
 * info:count} is its number of flights, as an 8-byte long. The family has other columns too. The
 * caller closes the Connection.
 */
public final class RouteStatistics {
  /** The routes from one airport. All three numbers are 0 if it has none. */
  public record Summary(long routeCount, long totalFlights, long maxFlights) {}

  private final Connection connection;
  private final TableName tableName;

  public RouteStatistics(Connection connection, TableName tableName) {
    this.connection = connection;
    this.tableName = tableName;
  }

  /**
   * Loads HBase's aggregation endpoint on the table, unless the table has it. The rest of the
   * schema stays as it is.
   */
  public void loadEndpoint() throws IOException {
    throw new NotDoneYet("22.8");
  }

  /** Summarizes the routes from {@code origin}. The caller has called {@link #loadEndpoint}. */
  public Summary summarize(String origin) throws IOException {
    throw new NotDoneYet("22.8");
  }
}
