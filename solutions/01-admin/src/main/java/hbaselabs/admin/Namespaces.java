package hbaselabs.admin;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;

/** Creates and drops namespaces. Each method is safe to call twice. */
public final class Namespaces {
  private final Connection connection;

  public Namespaces(Connection connection) {
    this.connection = connection;
  }

  /** Creates the namespace, unless it exists: then it is left as it is. */
  public void create(String namespace) throws IOException {
    // BEGIN 01.9
    try (Admin admin = connection.getAdmin()) {
      if (!namespaceExists(admin, namespace)) {
        admin.createNamespace(NamespaceDescriptor.create(namespace).build());
      }
    }
    // END 01.9
  }

  /**
   * Drops the namespace and all its tables, enabled or not. A missing namespace is not an error.
   */
  public void drop(String namespace) throws IOException {
    // BEGIN 01.9
    try (Admin admin = connection.getAdmin()) {
      if (namespaceExists(admin, namespace)) {
        for (TableName table : admin.listTableNamesByNamespace(namespace)) {
          new TableDropper(connection).drop(table);
        }
        admin.deleteNamespace(namespace);
      }
    }
    // END 01.9
  }

  // BEGIN 01.9 helper
  private static boolean namespaceExists(Admin admin, String namespace) throws IOException {
    return List.of(admin.listNamespaces()).contains(namespace);
  }
  // END 01.9
}
