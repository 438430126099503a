package hbaselabs.sharedcluster;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RetriesExhaustedException;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.quotas.QuotaSettingsFactory;
import org.apache.hadoop.hbase.quotas.RpcThrottlingException;
import org.apache.hadoop.hbase.quotas.ThrottleType;
import org.apache.hadoop.hbase.security.User;

/** Both sides of a throttle: the administrator's, and the client's. */
public final class WriteThrottle {
  /**
   * How far a client got.
   *
   * @param retryAfter how long the server asked the client to wait; zero if it refused nothing
   */
  public record Progress(int writtenCount, Duration retryAfter) {}

  private WriteThrottle() {}

  /**
   * Limits {@code user} to {@code writesPerDay} mutations a day in {@code table}. Reads, other
   * tables and other users stay unlimited.
   */
  public static void limitWrites(Admin admin, String user, TableName table, int writesPerDay)
      throws IOException {
    // BEGIN 22.4
    admin.setQuota(
        QuotaSettingsFactory.throttleUser(
            user, table, ThrottleType.WRITE_NUMBER, writesPerDay, TimeUnit.DAYS));
    // END 22.4
  }

  /**
   * Connects as {@code user}, and writes as many of {@code puts} as the throttle allows, in their
   * order. Then it returns, and neither waits nor lets the client library retry.
   *
   * @param configuration shared with other code, so it must not be changed
   * @throws IOException if a write fails for another reason than a throttle
   */
  public static Progress writeUntilThrottled(
      Configuration configuration, User user, TableName tableName, List<Put> puts)
      throws IOException {
    // BEGIN 22.4
    var noRetries = new Configuration(configuration);
    noRetries.setInt(HConstants.HBASE_CLIENT_RETRIES_NUMBER, 0);
    int writtenCount = 0;
    try (Connection connection = ConnectionFactory.createConnection(noRetries, user);
        Table table = connection.getTable(tableName)) {
      // A batch that exceeds the remaining quota would be refused as a whole.
      for (Put put : puts) {
        table.put(put);
        writtenCount++;
      }
      return new Progress(writtenCount, Duration.ZERO);
    } catch (RetriesExhaustedException e) {
      if (e.getCause() instanceof RpcThrottlingException refusal) {
        return new Progress(writtenCount, Duration.ofMillis(refusal.getWaitInterval()));
      }
      throw e;
    }
    // END 22.4
  }
}
