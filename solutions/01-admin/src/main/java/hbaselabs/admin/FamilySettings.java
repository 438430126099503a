package hbaselabs.admin;

import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 01.5
    try (Admin admin = connection.getAdmin()) {
      // The new descriptor replaces the old one entirely, so build it from a copy.
      ColumnFamilyDescriptor current =
          admin.getDescriptor(table).getColumnFamily(Bytes.toBytes(family));
      ColumnFamilyDescriptor changed =
          ColumnFamilyDescriptorBuilder.newBuilder(current).setMaxVersions(versions).build();
      admin.modifyColumnFamily(table, changed);
    }
    // END 01.5
  }
}
