package rows;

import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;

public final class RowCheck {
  public static boolean hasRow(Connection connection, TableName name, byte[] key) throws IOException {
    // BEGIN 02.1
    try (var table = connection.getTable(name)) {
      return table.exists(new Get(key));
    }
    // END 02.1
  }
}
