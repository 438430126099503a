package hbaselabs.admin;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;

/** The first steps of every HBase program. */
public final class Cluster {
  private Cluster() {}

  /**
   * Opens a new connection, which the caller closes.
   *
   * @param quorum ZooKeeper's servers, such as {@code zk1:2181,zk2:2181,zk3:2181}
   */
  public static Connection connect(String quorum) throws IOException {
    // BEGIN 01.1
    Configuration configuration = HBaseConfiguration.create();
    configuration.set(HConstants.ZOOKEEPER_QUORUM, quorum);
    return ConnectionFactory.createConnection(configuration);
    // END 01.1
  }

  /** Says whether the table exists, enabled or not. The connection stays open. */
  public static boolean hasTable(Connection connection, TableName table) throws IOException {
    // BEGIN 01.1
    try (Admin admin = connection.getAdmin()) {
      return admin.tableExists(table);
    }
    // END 01.1
  }
}
