package documented;

import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

public final class VisitCounter implements Visits {
  private final Connection connection;
  private final TableName name;

  public VisitCounter(Connection connection, String namespace) {
    this.connection = connection;
    this.name = TableName.valueOf(namespace, "data");
  }

  @Override
  public long add() throws IOException {
    // BEGIN 30.1
    return increment(1);
    // END 30.1
  }

  @Override
  public long read() throws IOException {
    // BEGIN 30.1
    return increment(0);
    // END 30.1
  }

  // BEGIN 30.1 30.2 helper
  private long increment(long amount) throws IOException {
    byte[] key = Bytes.toBytes("visits");
    try (Table table = connection.getTable(name)) {
      return table.incrementColumnValue(key, Bytes.toBytes("f"), key, amount);
    }
  }
  // END 30.1 30.2
}
