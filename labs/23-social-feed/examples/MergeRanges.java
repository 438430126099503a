import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;

static final TableName ALARMS = TableName.valueOf("alarms");
static final byte[] FAMILY = Bytes.toBytes("a");
static final byte[] TEXT = Bytes.toBytes("text");
static final int PAGE_SIZE = 3;

/** Pages through the alarms of 20 sensors, from a range for each sensor and from one for all. */
void main() throws IOException {
  List<String> sensors = IntStream.range(0, 20).mapToObj(index -> "s" + index).toList();
  try (Connection connection = ConnectionFactory.createConnection();
      Table table = connection.getTable(ALARMS)) {
    createTableIfMissing(connection);
    writeAlarms(table, sensors);
    for (List<String> owners : List.of(sensors, List.of("building"))) {
      IO.println(owners.size() == 1 ? "fan-out on write" : "fan-out on read");
      String cursor = printPage(table, owners, "");
      printPage(table, owners, cursor);
    }
  }
}

void writeAlarms(Table table, List<String> sensors) throws IOException {
  List<Put> puts = new ArrayList<>();
  for (int i = 0; i < 200; i++) {
    String sensor = sensors.get(i % sensors.size());
    long time = i / 2;
    String position = HexFormat.of().toHexDigits(Long.MAX_VALUE - time) + sensor;
    for (String owner : List.of(sensor, "building")) {
      puts.add(
          new Put(Bytes.toBytes(owner + "\0" + position))
              .addColumn(FAMILY, TEXT, Bytes.toBytes(sensor + "@" + time)));
    }
  }
  table.put(puts);
}

/** Prints the page after {@code cursor}, and returns the position of its last alarm. */
String printPage(Table table, List<String> owners, String cursor) throws IOException {
  SortedMap<String, String> textByPosition = new TreeMap<>();
  for (String owner : owners) {
    String prefix = owner + "\0";
    Scan scan =
        new Scan()
            .setStartStopRowForPrefixScan(Bytes.toBytes(prefix))
            .withStartRow(Bytes.toBytes(prefix + cursor), false)
            .setLimit(PAGE_SIZE);
    try (ResultScanner scanner = table.getScanner(scan)) {
      for (Result row : scanner) {
        String position = Bytes.toString(row.getRow()).substring(prefix.length());
        textByPosition.put(position, Bytes.toString(row.getValue(FAMILY, TEXT)));
      }
    }
  }
  List<String> page = textByPosition.keySet().stream().limit(PAGE_SIZE).toList();
  IO.println(
      "  %s  scans: %d, rows: %d"
          .formatted(
              page.stream().map(textByPosition::get).toList(),
              owners.size(),
              textByPosition.size()));
  return page.getLast();
}

void createTableIfMissing(Connection connection) throws IOException {
  try (Admin admin = connection.getAdmin()) {
    if (!admin.tableExists(ALARMS)) {
      admin.createTable(
          TableDescriptorBuilder.newBuilder(ALARMS)
              .setColumnFamily(ColumnFamilyDescriptorBuilder.of(FAMILY))
              .build());
    }
  }
}
