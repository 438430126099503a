package hbaselabs.architecture;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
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
    throw new NotDoneYet("20.7");
  }

  /** Returns the row, or empty if the row or the table does not exist. Creates no table. */
  public Optional<Result> readRow(TableName tenant, byte[] row) throws IOException {
    throw new NotDoneYet("20.7");
  }
}
