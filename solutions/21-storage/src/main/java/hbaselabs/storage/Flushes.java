package hbaselabs.storage;

import java.io.IOException;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;

/** Controls when a table's MemStores become HFiles. */
public final class Flushes {
  // BEGIN 21.1 helper
  private static final long BYTES_PER_MEBIBYTE = 1024 * 1024;

  // END 21.1
  private Flushes() {}

  /**
   * Returns a copy of {@code table} whose regions flush by themselves when their MemStores exceed
   * {@code mebibytes} MiB. Every other attribute stays.
   *
   * @param mebibytes from 1 to 4,096; a MiB is 1,048,576 bytes
   */
  public static TableDescriptor withFlushSize(TableDescriptor table, int mebibytes) {
    // BEGIN 21.1
    return TableDescriptorBuilder.newBuilder(table)
        .setMemStoreFlushSize(mebibytes * BYTES_PER_MEBIBYTE)
        .build();
    // END 21.1
  }

  /**
   * Flushes all of a table, and returns the number of HFiles that this flush wrote.
   *
   * @param table may have files already; it has no writes and no compactions during the call
   */
  public static int flushAndCountNewFiles(Admin admin, TableName table) throws IOException {
    // BEGIN 21.1
    int previousCount = countStoreFiles(admin, table);
    admin.flush(table);
    return countStoreFiles(admin, table) - previousCount;
    // END 21.1
  }

  // BEGIN 21.1 helper
  private static int countStoreFiles(Admin admin, TableName table) throws IOException {
    int fileCount = 0;
    for (ServerName server : admin.getRegionServers()) {
      for (RegionMetrics region : admin.getRegionMetrics(server, table)) {
        fileCount += region.getStoreFileCount();
      }
    }
    return fileCount;
  }
  // END 21.1
}
