package hbaselabs.admin;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Changes a family of an enabled table. It ends enabled, with all else as it was. */
public final class FamilySettings {
  private final Connection connection;

  public FamilySettings(Connection connection) {
    this.connection = connection;
  }

  /**
   * Sets the maximum number of versions of a cell that the family keeps, and none of its other
   * settings.
   *
   * @param family one that the table has
   */
  public void keepVersions(TableName table, String family, int versions) throws IOException {
    throw new NotDoneYet("01.5");
  }
}
