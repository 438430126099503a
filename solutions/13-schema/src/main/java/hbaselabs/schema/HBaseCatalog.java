package hbaselabs.schema;

import hbaselabs.datasets.Student;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.RowMutations;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your schema for {@link Catalog}, which has the contract. */
public final class HBaseCatalog implements Catalog {
  // BEGIN 13.1 helper
  private static final String STUDENTS = "student";
  private static final String COURSES = "course";
  private static final byte[] INFO = Bytes.toBytes("i");
  private static final byte[] NAME = Bytes.toBytes("name");
  private static final byte[] EMAIL = Bytes.toBytes("email");
  private static final byte[] TITLE = Bytes.toBytes("title");
  private static final byte[] CREDITS = Bytes.toBytes("credits");
  // END 13.1

  private final Tables tables;

  public HBaseCatalog(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    // BEGIN 13.1
    tables.create(STUDENTS, INFO);
    tables.create(COURSES, INFO);
    // END 13.1
  }

  @Override
  public void save(Student student) throws IOException {
    // BEGIN 13.1
    byte[] key = Bytes.toBytes(student.id());
    Put put = new Put(key).addColumn(INFO, NAME, Bytes.toBytes(student.name()));
    try (Table table = tables.open(STUDENTS)) {
      if (student.email() != null) {
        table.put(put.addColumn(INFO, EMAIL, Bytes.toBytes(student.email())));
      } else {
        // A Put leaves other columns as they are, so an earlier address must be deleted.
        table.mutateRow(RowMutations.of(List.of(put, new Delete(key).addColumns(INFO, EMAIL))));
      }
    }
    // END 13.1
  }

  @Override
  public void save(Course course) throws IOException {
    // BEGIN 13.1
    try (Table table = tables.open(COURSES)) {
      table.put(
          new Put(Bytes.toBytes(course.id()))
              .addColumn(INFO, TITLE, Bytes.toBytes(course.title()))
              .addColumn(INFO, CREDITS, Bytes.toBytes(course.credits())));
    }
    // END 13.1
  }

  @Override
  public Optional<Student> student(String id) throws IOException {
    // BEGIN 13.1
    return readRow(STUDENTS, id)
        .map(row -> new Student(id, readString(row, NAME), readString(row, EMAIL)));
    // END 13.1
  }

  @Override
  public Optional<Course> course(String id) throws IOException {
    // BEGIN 13.1
    return readRow(COURSES, id)
        .map(row ->
            new Course(id, readString(row, TITLE), Bytes.toInt(row.getValue(INFO, CREDITS))));
    // END 13.1
  }

  // BEGIN 13.1 helper
  private Optional<Result> readRow(String name, String id) throws IOException {
    try (Table table = tables.open(name)) {
      Result row = table.get(new Get(Bytes.toBytes(id)));
      return row.isEmpty() ? Optional.empty() : Optional.of(row);
    }
  }

  private static String readString(Result row, byte[] qualifier) {
    return Bytes.toString(row.getValue(INFO, qualifier));
  }
  // END 13.1
}
