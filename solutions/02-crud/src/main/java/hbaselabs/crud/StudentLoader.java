package hbaselabs.crud;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Loads the table {@code student}. */
public final class StudentLoader {
  // BEGIN 02.2 helper
  private static final byte[] INFO = Bytes.toBytes("info");
  private static final byte[] NAME = Bytes.toBytes("name");
  private static final byte[] SEX = Bytes.toBytes("sex");
  private static final byte[] AGE = Bytes.toBytes("age");
  private static final byte[] DEPARTMENT = Bytes.toBytes("department");

  // END 02.2
  private final Connection connection;
  private final TableName name;

  public StudentLoader(Connection connection, TableName name) {
    this.connection = connection;
    this.name = name;
  }

  /**
   * Writes a row for each line. The id is the row key. The other fields go, as text, to {@code
   * info:name}, {@code info:sex}, {@code info:age} and {@code info:department}.
   *
   * @param lines any number, each with five fields like {@code 95011,李明,男,18,MA}
   */
  public void load(List<String> lines) throws IOException {
    // BEGIN 02.2
    List<Put> puts = lines.stream().map(StudentLoader::toPut).toList();
    try (Table table = connection.getTable(name)) {
      table.put(puts);
    }
    // END 02.2
  }

  // BEGIN 02.2 helper
  private static Put toPut(String line) {
    String[] fields = line.split(",", -1);
    return new Put(Bytes.toBytes(fields[0]))
        .addColumn(INFO, NAME, Bytes.toBytes(fields[1]))
        .addColumn(INFO, SEX, Bytes.toBytes(fields[2]))
        .addColumn(INFO, AGE, Bytes.toBytes(fields[3]))
        .addColumn(INFO, DEPARTMENT, Bytes.toBytes(fields[4]));
  }
  // END 02.2
}
