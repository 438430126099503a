package hbaselabs.admin;

import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.util.Bytes;

/** Adds and removes the families of an enabled table. It ends enabled, with all else as it was. */
public final class Families {
  private final Connection connection;

  public Families(Connection connection) {
    this.connection = connection;
  }

  /** Adds a family with default settings. If the table has it already, nothing changes. */
  public void add(TableName table, String family) throws IOException {
    // BEGIN 01.4
    try (Admin admin = connection.getAdmin()) {
      if (!admin.getDescriptor(table).hasColumnFamily(Bytes.toBytes(family))) {
        admin.addColumnFamily(table, ColumnFamilyDescriptorBuilder.of(family));
      }
    }
    // END 01.4
  }

  /**
   * Removes a family with all its cells. If the table does not have it, nothing changes.
   *
   * @param family not the table's only family
   */
  public void remove(TableName table, String family) throws IOException {
    // BEGIN 01.4
    byte[] name = Bytes.toBytes(family);
    try (Admin admin = connection.getAdmin()) {
      if (admin.getDescriptor(table).hasColumnFamily(name)) {
        admin.deleteColumnFamily(table, name);
      }
    }
    // END 01.4
  }
}
