import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.CompactionState;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.regionserver.BloomType;
import org.apache.hadoop.hbase.util.Bytes;

static final TableName TABLE_NAME = TableName.valueOf("sessions");
static final byte[] FAMILY = Bytes.toBytes("s");

/** Adds a Bloom filter to a family that has files, and shows when they get one. */
void main() throws IOException, InterruptedException {
  try (Connection connection = ConnectionFactory.createConnection();
      Admin admin = connection.getAdmin()) {
    ColumnFamilyDescriptor family =
        ColumnFamilyDescriptorBuilder.newBuilder(FAMILY)
            .setBloomFilterType(BloomType.NONE)
            .setConfiguration("hbase.hstore.compaction.min", "5")
            .build();
    admin.createTable(
        TableDescriptorBuilder.newBuilder(TABLE_NAME).setColumnFamily(family).build());
    for (int file = 0; file < 4; file++) {
      writeSessions(connection, file);
      admin.flush(TABLE_NAME);
    }
    printStore("four flushes", admin);

    admin.modifyColumnFamily(
        TABLE_NAME,
        ColumnFamilyDescriptorBuilder.newBuilder(family).setBloomFilterType(BloomType.ROW).build());
    printStore("ROW filter set", admin);

    admin.majorCompact(TABLE_NAME);
    while (admin.getCompactionState(TABLE_NAME) != CompactionState.NONE) {
      Thread.sleep(50);
    }
    printStore("major compaction", admin);
  }
}

void writeSessions(Connection connection, int file) throws IOException {
  List<Put> rows = new ArrayList<>();
  for (int index = 0; index < 1000; index++) {
    byte[] key = Bytes.toBytes("session%04d-%d".formatted(index, file));
    rows.add(new Put(key).addColumn(FAMILY, Bytes.toBytes("user"), Bytes.toBytes(index)));
  }
  try (Table table = connection.getTable(TABLE_NAME)) {
    table.put(rows);
  }
}

void printStore(String label, Admin admin) throws IOException {
  for (ServerName server : admin.getRegionServers()) {
    for (RegionMetrics region : admin.getRegionMetrics(server, TABLE_NAME)) {
      IO.println(
          "%s: files=%d, Bloom filters=%d KiB"
              .formatted(
                  label, region.getStoreFileCount(), region.getBloomFilterSize().getLongValue()));
    }
  }
}
