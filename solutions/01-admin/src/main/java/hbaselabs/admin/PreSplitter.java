package hbaselabs.admin;

import java.io.IOException;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;

/** Creates tables whose row keys begin with a two-digit bucket, as in {@code 07_lina}. */
public final class PreSplitter {
  private final Connection connection;

  public PreSplitter(Connection connection) {
    this.connection = connection;
  }

  /**
   * Creates a table with one family, and with exactly one region for each bucket. With 3 buckets,
   * all keys begin with {@code 00_}, {@code 01_} or {@code 02_}.
   *
   * @param name a table that does not exist yet
   * @param buckets from 1 to 100
   */
  public void create(TableName name, String family, int buckets) throws IOException {
    // BEGIN 01.6
    TableDescriptor table =
        TableDescriptorBuilder.newBuilder(name)
            .setColumnFamily(ColumnFamilyDescriptorBuilder.of(family))
            .build();
    // The first region begins at the empty key, so bucket 00 needs no split key.
    byte[][] splitKeys =
        IntStream.range(1, buckets)
            .mapToObj(bucket -> Bytes.toBytes(String.format(Locale.ROOT, "%02d", bucket)))
            .toArray(byte[][]::new);
    try (Admin admin = connection.getAdmin()) {
      admin.createTable(table, splitKeys);
    }
    // END 01.6
  }
}
