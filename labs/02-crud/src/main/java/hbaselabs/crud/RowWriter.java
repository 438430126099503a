package hbaselabs.crud;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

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
    throw new NotDoneYet("02.1");
  }
}
