package hbaselabs.admin;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** The first steps of every HBase program. */
public final class Cluster {
  private Cluster() {}

  /**
   * Opens a new connection, which the caller closes.
   *
   * @param quorum ZooKeeper's servers, such as {@code zk1:2181,zk2:2181,zk3:2181}
   */
  public static Connection connect(String quorum) throws IOException {
    throw new NotDoneYet("01.1");
  }

  /** Says whether the table exists, enabled or not. The connection stays open. */
  public static boolean hasTable(Connection connection, TableName table) throws IOException {
    throw new NotDoneYet("01.1");
  }
}
