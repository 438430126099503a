package hbaselabs.sharedcluster;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;

/** Both sides of a space quota: the administrator's, and the client's. */
public final class SpaceLimit {
  private SpaceLimit() {}

  /**
   * Makes HBase refuse new data in {@code table} while its files exceed {@code maxBytes}. Users can
   * then still read it, and delete rows to free space. Other tables stay unlimited.
   */
  public static void limitSpace(Admin admin, TableName table, long maxBytes) throws IOException {
    throw new NotDoneYet("22.5");
  }

  /**
   * Writes {@code puts} as a batch. Returns true if all are stored, and false if a space quota
   * refused them. The caller closes {@code table}.
   *
   * @throws IOException if a write fails for another reason
   */
  public static boolean tryWrite(Table table, List<Put> puts) throws IOException {
    throw new NotDoneYet("22.5");
  }
}
