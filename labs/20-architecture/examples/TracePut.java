import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HRegionLocation;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;

static final TableName NOTES = TableName.valueOf("notes");
static final byte[] FAMILY = Bytes.toBytes("n");
static final byte[] TEXT = Bytes.toBytes("text");
static final byte[] ROW = Bytes.toBytes("todo");

/** Follows one row: to its region, into hbase:meta, and from the MemStore to a file on HDFS. */
void main() throws IOException {
  Configuration configuration = HBaseConfiguration.create();
  try (Connection connection = ConnectionFactory.createConnection(configuration);
      Admin admin = connection.getAdmin()) {
    admin.createTable(
        TableDescriptorBuilder.newBuilder(NOTES)
            .setColumnFamily(ColumnFamilyDescriptorBuilder.of(FAMILY))
            .build(),
        new byte[][] {Bytes.toBytes("m")});
    try (RegionLocator locator = connection.getRegionLocator(NOTES);
        Table meta = connection.getTable(TableName.META_TABLE_NAME);
        Table notes = connection.getTable(NOTES)) {
      HRegionLocation location = locator.getRegionLocation(ROW);
      RegionInfo region = location.getRegion();
      IO.println("region: " + region.getRegionNameAsString());

      Result metaRow = meta.get(new Get(region.getRegionName()));
      byte[] state = metaRow.getValue(Bytes.toBytes("info"), Bytes.toBytes("state"));
      IO.println("state in hbase:meta: " + Bytes.toString(state));

      var root = new Path(configuration.get("hbase.rootdir"));
      var store = new Path(root, "data/default/notes/" + region.getEncodedName() + "/n");
      FileSystem hdfs = root.getFileSystem(configuration);
      notes.put(new Put(ROW).addColumn(FAMILY, TEXT, Bytes.toBytes("buy tea")));
      printStore("put", hdfs.listStatus(store), notes);
      admin.flush(NOTES);
      printStore("flush", hdfs.listStatus(store), notes);
      notes.put(new Put(ROW).addColumn(FAMILY, TEXT, Bytes.toBytes("buy milk")));
      printStore("second put", hdfs.listStatus(store), notes);

      for (RegionMetrics metrics : admin.getRegionMetrics(location.getServerName(), NOTES)) {
        if (Bytes.equals(metrics.getRegionName(), region.getRegionName())) {
          IO.println("writes, says the server: " + metrics.getWriteRequestCount());
        }
      }
    }
  }
}

void printStore(String step, FileStatus[] files, Table notes) throws IOException {
  String text = Bytes.toString(notes.get(new Get(ROW)).getValue(FAMILY, TEXT));
  IO.println("%s: HFiles=%d, a Get returns '%s'".formatted(step, files.length, text));
}
