package hbaselabs.schema;

import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;

/** The tables of one namespace. Use it if you like: it only saves typing. */
record Tables(Connection connection, String namespace) {
  /** Creates a table of one region, whose families have default settings. */
  void create(String name, byte[]... families) throws IOException {
    var table = TableDescriptorBuilder.newBuilder(TableName.valueOf(namespace, name));
    for (byte[] family : families) {
      table.setColumnFamily(ColumnFamilyDescriptorBuilder.of(family));
    }
    try (Admin admin = connection.getAdmin()) {
      admin.createTable(table.build());
    }
  }

  /** Opens a table, which the caller must close. That costs no RPC. */
  Table open(String name) throws IOException {
    return connection.getTable(TableName.valueOf(namespace, name));
  }
}
