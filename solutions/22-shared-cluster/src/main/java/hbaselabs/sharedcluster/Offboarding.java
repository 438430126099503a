package hbaselabs.sharedcluster;

import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.security.access.GetUserPermissionsRequest;
import org.apache.hadoop.hbase.security.access.UserPermission;

/** Removes a user from a team. The Connection is a superuser's, and the caller closes it. */
public final class Offboarding {
  private final Connection connection;

  public Offboarding(Connection connection) {
    this.connection = connection;
  }

  /**
   * Revokes every permission that {@code user} has on {@code namespace}, and on its tables,
   * families and columns. Other users keep theirs, and {@code user} keeps those in other
   * namespaces. Does nothing if there is none.
   */
  public void revokeAll(String user, String namespace) throws IOException {
    // BEGIN 22.2
    try (Admin admin = connection.getAdmin()) {
      revokeEntries(admin, user, GetUserPermissionsRequest.newBuilder(namespace));
      for (TableName table : admin.listTableNamesByNamespace(namespace)) {
        revokeEntries(admin, user, GetUserPermissionsRequest.newBuilder(table));
      }
    }
    // END 22.2
  }

  // BEGIN 22.2 helper
  private static void revokeEntries(
      Admin admin, String user, GetUserPermissionsRequest.Builder scope) throws IOException {
    for (UserPermission entry : admin.getUserPermissions(scope.build())) {
      // withUserName would also list the entries of the user's groups, which others need.
      if (entry.getUser().equals(user)) {
        admin.revoke(entry);
      }
    }
  }
  // END 22.2
}
