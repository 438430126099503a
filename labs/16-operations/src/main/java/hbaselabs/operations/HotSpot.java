package hbaselabs.operations;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.RegionInfo;

/** Finds the region that takes the most load. */
public final class HotSpot {
  private final Admin admin;

  public HotSpot(Admin admin) {
    this.admin = admin;
  }

  /**
   * Finds the region of this table that serves the most requests, reads and writes together, while
   * {@code interval} runs. The regions may be on any servers. None splits or merges meanwhile, but
   * one may move: if a region's count has fallen, it began again at zero.
   *
   * @param interval run it once; in production it would sleep for a minute
   */
  public RegionInfo find(TableName table, Runnable interval) throws IOException {
    throw new NotDoneYet("16.4");
  }
}
