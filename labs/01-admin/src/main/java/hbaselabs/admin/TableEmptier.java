package hbaselabs.admin;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Empties tables. */
public final class TableEmptier {
  private final Connection connection;

  public TableEmptier(Connection connection) {
    this.connection = connection;
  }

  /**
   * Removes every row. The table keeps its families, their settings and its split keys, and ends
   * enabled.
   *
   * @param table one that exists, enabled or not
   */
  public void empty(TableName table) throws IOException {
    throw new NotDoneYet("01.7");
  }
}
