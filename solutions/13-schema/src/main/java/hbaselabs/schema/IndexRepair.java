package hbaselabs.schema;

import hbaselabs.datasets.Student;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Mends an index that crashed writers have left wrong. Nobody writes while it runs.
 *
 * <pre>
 * students   key: the id, such as 95011       info:department, and others; see {@link Student}
 * index      key: department#id, as MA#95011  one cell, {@link #ENTRY} with an empty qualifier and value
 * </pre>
 *
 * <p>The students' table is the truth. A student who has no department has no entry.
 */
public final class IndexRepair {
  /** The index's only family. */
  public static final byte[] ENTRY = Bytes.toBytes("e");

  /** How many entries a repair removed from the index, and how many it added. */
  public record Repairs(int removed, int added) {}

  // BEGIN 13.6 helper
  private static final int BATCH_SIZE = 500;
  private static final byte[] EMPTY_BYTES = new byte[0];
  // END 13.6

  private final Table students;
  private final Table index;

  public IndexRepair(Table students, Table index) {
    this.students = students;
    this.index = index;
  }

  /** Removes each stale entry and adds each missing one. It writes nothing else. */
  public Repairs repair() throws IOException {
    // BEGIN 13.6
    return new Repairs(removeStaleEntries(), addMissingEntries());
    // END 13.6
  }

  // BEGIN 13.6 helper
  private int removeStaleEntries() throws IOException {
    int removed = 0;
    try (ResultScanner scanner = index.getScanner(new Scan())) {
      for (Result[] entries = scanner.next(BATCH_SIZE);
          entries.length > 0;
          entries = scanner.next(BATCH_SIZE)) {
        Result[] studentRows =
            students.get(Stream.of(entries).map(IndexRepair::createStudentGet).toList());
        List<Delete> stale = new ArrayList<>();
        for (int i = 0; i < entries.length; i++) {
          if (studentRows[i].isEmpty()
              || !Bytes.equals(buildIndexKey(studentRows[i]), entries[i].getRow())) {
            stale.add(new Delete(entries[i].getRow()));
          }
        }
        // Counted first, because Table.delete empties the list.
        removed += stale.size();
        index.delete(stale);
      }
    }
    return removed;
  }

  private int addMissingEntries() throws IOException {
    int added = 0;
    Scan scan = new Scan().addColumn(Student.INFO, Student.DEPARTMENT);
    try (ResultScanner scanner = students.getScanner(scan)) {
      for (Result[] rows = scanner.next(BATCH_SIZE);
          rows.length > 0;
          rows = scanner.next(BATCH_SIZE)) {
        boolean[] indexed =
            index.exists(Stream.of(rows).map(row -> new Get(buildIndexKey(row))).toList());
        List<Put> missing = new ArrayList<>();
        for (int i = 0; i < rows.length; i++) {
          if (!indexed[i]) {
            missing.add(new Put(buildIndexKey(rows[i])).addColumn(ENTRY, EMPTY_BYTES, EMPTY_BYTES));
          }
        }
        added += missing.size();
        index.put(missing);
      }
    }
    return added;
  }

  private static Get createStudentGet(Result entry) {
    String key = Bytes.toString(entry.getRow());
    return new Get(Bytes.toBytes(key.substring(key.indexOf('#') + 1)))
        .addColumn(Student.INFO, Student.DEPARTMENT);
  }

  private static byte[] buildIndexKey(Result student) {
    byte[] department = student.getValue(Student.INFO, Student.DEPARTMENT);
    return Bytes.add(department, Bytes.toBytes("#"), student.getRow());
  }
  // END 13.6
}
