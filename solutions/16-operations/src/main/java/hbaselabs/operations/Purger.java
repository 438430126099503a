package hbaselabs.operations;

import java.io.IOException;
import java.time.Duration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.CompactionState;

/** Removes deleted data from a table's files. */
public final class Purger {
  // BEGIN 16.2 helper
  private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

  // END 16.2
  private final Admin admin;

  public Purger(Admin admin) {
    this.admin = admin;
  }

  /**
   * Rewrites the table, which stays online. Returns only when that is finished: each region then
   * has at most one file, and holds no deleted cell and no delete marker.
   *
   * @param table has one family, and no writes during the call; some regions may be empty
   */
  public void purge(TableName table) throws IOException, InterruptedException {
    // BEGIN 16.2
    // A compaction reads only files, and the newest markers are still in the memstore.
    admin.flush(table);
    admin.majorCompact(table);
    while (admin.getCompactionState(table) != CompactionState.NONE) {
      Thread.sleep(POLL_INTERVAL);
    }
    // END 16.2
  }
}
