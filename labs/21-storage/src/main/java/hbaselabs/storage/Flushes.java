package hbaselabs.storage;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.TableDescriptor;

/** Controls when a table's MemStores become HFiles. */
public final class Flushes {
  private Flushes() {}

  /**
   * Returns a copy of {@code table} whose regions flush by themselves when their MemStores exceed
   * {@code mebibytes} MiB. Every other attribute stays.
   *
   * @param mebibytes from 1 to 4,096; a MiB is 1,048,576 bytes
   */
  public static TableDescriptor withFlushSize(TableDescriptor table, int mebibytes) {
    throw new NotDoneYet("21.1");
  }

  /**
   * Flushes all of a table, and returns the number of HFiles that this flush wrote.
   *
   * @param table may have files already; it has no writes and no compactions during the call
   */
  public static int flushAndCountNewFiles(Admin admin, TableName table) throws IOException {
    throw new NotDoneYet("21.1");
  }
}
