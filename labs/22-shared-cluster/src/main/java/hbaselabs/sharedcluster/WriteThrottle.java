package hbaselabs.sharedcluster;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Put;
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
    throw new NotDoneYet("22.4");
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
    throw new NotDoneYet("22.4");
  }
}
