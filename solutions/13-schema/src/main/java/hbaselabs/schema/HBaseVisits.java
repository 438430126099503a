package hbaselabs.schema;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your schema for {@link Visits}, which has the contract. */
public final class HBaseVisits implements Visits {
  // BEGIN 13.4 helper
  // A row for each visit: the course, '#', an 8-byte reverse timestamp, and the student.
  private static final String TABLE = "visit";
  private static final byte[] FAMILY = Bytes.toBytes("v");
  private static final byte[] EMPTY_BYTES = new byte[0];
  // END 13.4

  private final Tables tables;

  public HBaseVisits(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    // BEGIN 13.4
    tables.create(TABLE, FAMILY);
    // END 13.4
  }

  @Override
  public void add(List<Visit> visits) throws IOException {
    // BEGIN 13.4
    List<Put> puts = new ArrayList<>();
    for (Visit visit : visits) {
      byte[] reverseTimestamp = Bytes.toBytes(Long.MAX_VALUE - visit.millis());
      byte[] key =
          Bytes.add(buildPrefix(visit.course()), reverseTimestamp, Bytes.toBytes(visit.student()));
      puts.add(new Put(key).addColumn(FAMILY, EMPTY_BYTES, EMPTY_BYTES));
    }
    try (Table table = tables.open(TABLE)) {
      table.put(puts);
    }
    // END 13.4
  }

  @Override
  public List<Visit> latest(String course, int count) throws IOException {
    // BEGIN 13.4
    byte[] prefix = buildPrefix(course);
    Scan scan = new Scan().setStartStopRowForPrefixScan(prefix).setLimit(count);
    List<Visit> visits = new ArrayList<>();
    try (Table table = tables.open(TABLE);
        ResultScanner scanner = table.getScanner(scan)) {
      for (Result row : scanner) {
        long millis = Long.MAX_VALUE - Bytes.toLong(row.getRow(), prefix.length);
        String student = Bytes.toString(row.getRow(), prefix.length + Long.BYTES);
        visits.add(new Visit(course, student, millis));
      }
    }
    return visits;
    // END 13.4
  }

  // BEGIN 13.4 helper
  private static byte[] buildPrefix(String course) {
    return Bytes.toBytes(course + "#");
  }
  // END 13.4
}
