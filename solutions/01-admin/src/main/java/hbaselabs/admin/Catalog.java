package hbaselabs.admin;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 01.3
    Map<TableName, Set<String>> tables = new TreeMap<>();
    try (Admin admin = connection.getAdmin()) {
      for (TableDescriptor table :
          admin.listTableDescriptorsByNamespace(Bytes.toBytes(namespace))) {
        Set<String> families = new TreeSet<>();
        for (ColumnFamilyDescriptor family : table.getColumnFamilies()) {
          families.add(family.getNameAsString());
        }
        tables.put(table.getTableName(), families);
      }
    }
    return tables;
    // END 01.3
  }
}
