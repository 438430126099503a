package hbaselabs.sharedcluster;

import hbaselabs.datasets.Route;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.client.coprocessor.AggregationClient;
import org.apache.hadoop.hbase.client.coprocessor.LongColumnInterpreter;
import org.apache.hadoop.hbase.coprocessor.AggregateImplementation;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 22.8
    String className = AggregateImplementation.class.getName();
    try (Admin admin = connection.getAdmin()) {
      TableDescriptor descriptor = admin.getDescriptor(tableName);
      if (!descriptor.hasCoprocessor(className)) {
        admin.modifyTable(
            TableDescriptorBuilder.newBuilder(descriptor).setCoprocessor(className).build());
      }
    }
    // END 22.8
  }

  /** Summarizes the routes from {@code origin}. The caller has called {@link #loadEndpoint}. */
  public Summary summarize(String origin) throws IOException {
    // BEGIN 22.8
    Scan scan =
        new Scan()
            .setStartStopRowForPrefixScan(Bytes.toBytes(origin + "#"))
            .addColumn(Route.INFO, Route.COUNT);
    var interpreter = new LongColumnInterpreter();
    try (var client = new AggregationClient(connection)) {
      long routeCount = client.rowCount(tableName, interpreter, scan);
      if (routeCount == 0) {
        return new Summary(0, 0, 0);
      }
      return new Summary(
          routeCount,
          client.sum(tableName, interpreter, scan),
          client.max(tableName, interpreter, scan));
    } catch (Throwable e) {
      throw new IOException("Could not summarize the routes from " + origin, e);
    }
    // END 22.8
  }
}
