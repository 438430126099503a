package hbaselabs.crud;

import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Writes one row at a time. */
public final class RowWriter {
  private final Connection connection;
  private final TableName name;

  public RowWriter(Connection connection, TableName name) {
    this.connection = connection;
    this.name = name;
  }

  /**
   * Writes some columns of one row, all at once, as text. The row's other columns stay.
   *
   * @param values each qualifier with its value; if there are none, nothing is written
   */
  public void write(String key, String family, Map<String, String> values) throws IOException {
    // BEGIN 02.1
    if (values.isEmpty()) {
      return;
    }
    Put put = new Put(Bytes.toBytes(key));
    values.forEach((qualifier, value) ->
        put.addColumn(Bytes.toBytes(family), Bytes.toBytes(qualifier), Bytes.toBytes(value)));
    try (Table table = connection.getTable(name)) {
      table.put(put);
    }
    // END 02.1
  }
}
