package hbaselabs.admin;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Says what is in the cluster. */
public final class Catalog {
  private final Connection connection;

  public Catalog(Connection connection) {
    this.connection = connection;
  }

  /**
   * Lists every table of one namespace, enabled or not, with the names of its families.
   *
   * @param namespace one that exists
   */
  public Map<TableName, Set<String>> tablesIn(String namespace) throws IOException {
    throw new NotDoneYet("01.3");
  }
}
