package hbaselabs.admin;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Adds and removes the families of an enabled table. It ends enabled, with all else as it was. */
public final class Families {
  private final Connection connection;

  public Families(Connection connection) {
    this.connection = connection;
  }

  /** Adds a family with default settings. If the table has it already, nothing changes. */
  public void add(TableName table, String family) throws IOException {
    throw new NotDoneYet("01.4");
  }

  /**
   * Removes a family with all its cells. If the table does not have it, nothing changes.
   *
   * @param family not the table's only family
   */
  public void remove(TableName table, String family) throws IOException {
    throw new NotDoneYet("01.4");
  }
}
