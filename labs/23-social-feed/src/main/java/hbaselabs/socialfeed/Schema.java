package hbaselabs.socialfeed;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Table;

/** Your tables, keys and encodings. Put here whatever the other classes share. */
record Schema(Connection connection, String namespace) {
  /** Creates every table that the service needs. */
  void createTables() throws IOException {
    throw new NotDoneYet("23.1");
  }

  /** Opens one of your tables, which the caller must close. That costs no RPC. */
  Table openTable(String name) throws IOException {
    return connection.getTable(TableName.valueOf(namespace, name));
  }
}
