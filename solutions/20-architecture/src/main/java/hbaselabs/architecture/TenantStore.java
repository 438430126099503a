package hbaselabs.architecture;

import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.TableExistsException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.TableNotFoundException;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Keeps each tenant's rows in a table of its own. It calls the master only to create a table, so
 * existing tenants are served while the cluster has no master.
 */
public final class TenantStore {
  /** The only column family of a tenant's table. */
  public static final byte[] FAMILY = Bytes.toBytes("info");

  private final Connection connection;

  /** The Connection is the caller's. */
  public TenantStore(Connection connection) {
    this.connection = connection;
  }

  /**
   * Stores {@code put}. Creates the table if it does not exist, which another client may do at the
   * same moment. During a master failover, the creation waits for the new master.
   */
  public void writeRow(TableName tenant, Put put) throws IOException {
    // BEGIN 20.7
    try (Table table = connection.getTable(tenant)) {
      try {
        table.put(put);
      } catch (TableNotFoundException _) {
        createTable(tenant);
        table.put(put);
      }
    }
    // END 20.7
  }

  /** Returns the row, or empty if the row or the table does not exist. Creates no table. */
  public Optional<Result> readRow(TableName tenant, byte[] row) throws IOException {
    // BEGIN 20.7
    try (Table table = connection.getTable(tenant)) {
      Result result = table.get(new Get(row));
      return result.isEmpty() ? Optional.empty() : Optional.of(result);
    } catch (TableNotFoundException _) {
      return Optional.empty();
    }
    // END 20.7
  }

  // BEGIN 20.7 helper
  private void createTable(TableName tenant) throws IOException {
    // The client library finds the new master after a failover, and retries until it is ready.
    try (Admin admin = connection.getAdmin()) {
      admin.createTable(
          TableDescriptorBuilder.newBuilder(tenant)
              .setColumnFamily(ColumnFamilyDescriptorBuilder.of(FAMILY))
              .build());
    } catch (TableExistsException _) {
      // Another client was first.
    }
  }
  // END 20.7
}
