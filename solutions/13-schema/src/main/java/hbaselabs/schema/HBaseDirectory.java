package hbaselabs.schema;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your schema for {@link Directory}, which has the contract. */
public final class HBaseDirectory implements Directory {
  // BEGIN 13.5 helper
  // Students are keyed by id. The index has an empty row for each, keyed by department#id.
  private static final String STUDENTS = "student";
  private static final String INDEX = "student_by_department";
  private static final byte[] INFO = Bytes.toBytes("i");
  private static final byte[] NAME = Bytes.toBytes("name");
  private static final byte[] DEPARTMENT = Bytes.toBytes("department");
  private static final byte[] EMPTY_BYTES = new byte[0];
  // END 13.5

  private final Tables tables;

  public HBaseDirectory(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    // BEGIN 13.5
    tables.create(STUDENTS, INFO);
    tables.create(INDEX, INFO);
    // END 13.5
  }

  @Override
  public void save(Member member) throws IOException {
    // BEGIN 13.5
    byte[] id = Bytes.toBytes(member.id());
    try (Table students = tables.open(STUDENTS);
        Table index = tables.open(INDEX)) {
      String oldDepartment = readString(students.get(new Get(id)), DEPARTMENT);
      // In this order, a crash can leave a stale entry, but never a missing one.
      index.put(
          new Put(buildIndexKey(member.department(), id))
              .addColumn(INFO, EMPTY_BYTES, EMPTY_BYTES));
      students.put(
          new Put(id)
              .addColumn(INFO, NAME, Bytes.toBytes(member.name()))
              .addColumn(INFO, DEPARTMENT, Bytes.toBytes(member.department())));
      if (oldDepartment != null && !oldDepartment.equals(member.department())) {
        index.delete(new Delete(buildIndexKey(oldDepartment, id)));
      }
    }
    // END 13.5
  }

  @Override
  public void delete(String id) throws IOException {
    // BEGIN 13.5
    byte[] key = Bytes.toBytes(id);
    try (Table students = tables.open(STUDENTS);
        Table index = tables.open(INDEX)) {
      String department = readString(students.get(new Get(key)), DEPARTMENT);
      if (department != null) {
        students.delete(new Delete(key));
        index.delete(new Delete(buildIndexKey(department, key)));
      }
    }
    // END 13.5
  }

  @Override
  public Set<Member> inDepartment(String department) throws IOException {
    // BEGIN 13.5
    byte[] prefix = buildIndexKey(department, EMPTY_BYTES);
    try (Table students = tables.open(STUDENTS);
        Table index = tables.open(INDEX);
        ResultScanner entries = index.getScanner(new Scan().setStartStopRowForPrefixScan(prefix))) {
      List<Get> gets = new ArrayList<>();
      for (Result entry : entries) {
        gets.add(new Get(Bytes.tail(entry.getRow(), entry.getRow().length - prefix.length)));
      }
      // An index entry can be stale, so verify it against the student's row.
      return Stream.of(students.get(gets))
          .filter(row -> department.equals(readString(row, DEPARTMENT)))
          .map(row -> new Member(Bytes.toString(row.getRow()), readString(row, NAME), department))
          .collect(Collectors.toSet());
    }
    // END 13.5
  }

  // BEGIN 13.5 helper
  private static byte[] buildIndexKey(String department, byte[] id) {
    return Bytes.add(Bytes.toBytes(department + "#"), id);
  }

  private static String readString(Result row, byte[] column) {
    return Bytes.toString(row.getValue(INFO, column));
  }
  // END 13.5
}
