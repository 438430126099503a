package hbaselabs.schema;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your schema for {@link Enrolments}, which has the contract. */
public final class HBaseEnrolments implements Enrolments {
  // BEGIN 13.2 helper
  // Each enrolment is two rows: s#student#course, and c#course#student.
  private static final String TABLE = "enrolment";
  private static final String BY_STUDENT = "s#";
  private static final String BY_COURSE = "c#";
  private static final byte[] FAMILY = Bytes.toBytes("e");
  private static final byte[] EMPTY_BYTES = new byte[0];
  // END 13.2

  private final Tables tables;

  public HBaseEnrolments(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    // BEGIN 13.2
    tables.create(TABLE, FAMILY);
    // END 13.2
  }

  @Override
  public void enrol(List<Enrolment> enrolments) throws IOException {
    // BEGIN 13.2
    // The key holds all the data, but a row exists only while it has a cell.
    List<Put> puts =
        enrolments.stream()
            .flatMap(HBaseEnrolments::buildKeys)
            .map(key -> new Put(key).addColumn(FAMILY, EMPTY_BYTES, EMPTY_BYTES))
            .toList();
    try (Table table = tables.open(TABLE)) {
      table.put(puts);
    }
    // END 13.2
  }

  @Override
  public void withdraw(Enrolment enrolment) throws IOException {
    // BEGIN 13.2
    try (Table table = tables.open(TABLE)) {
      // Table.delete removes completed deletes from its list, so the list must be mutable.
      table.delete(new ArrayList<>(buildKeys(enrolment).map(Delete::new).toList()));
    }
    // END 13.2
  }

  @Override
  public Set<String> coursesOf(String student) throws IOException {
    // BEGIN 13.2
    return scanIdsWithPrefix(BY_STUDENT + student + "#");
    // END 13.2
  }

  @Override
  public Set<String> studentsOf(String course) throws IOException {
    // BEGIN 13.2
    return scanIdsWithPrefix(BY_COURSE + course + "#");
    // END 13.2
  }

  // BEGIN 13.2 helper
  private static Stream<byte[]> buildKeys(Enrolment enrolment) {
    return Stream.of(
            BY_STUDENT + enrolment.student() + "#" + enrolment.course(),
            BY_COURSE + enrolment.course() + "#" + enrolment.student())
        .map(Bytes::toBytes);
  }

  private Set<String> scanIdsWithPrefix(String prefix) throws IOException {
    Set<String> ids = new TreeSet<>();
    Scan scan = new Scan().setStartStopRowForPrefixScan(Bytes.toBytes(prefix));
    try (Table table = tables.open(TABLE);
        ResultScanner scanner = table.getScanner(scan)) {
      for (Result row : scanner) {
        String key = Bytes.toString(row.getRow());
        ids.add(key.substring(key.lastIndexOf('#') + 1));
      }
    }
    return ids;
  }
  // END 13.2
}
