package hbaselabs.sharedcluster;

import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.security.access.Permission;
import org.apache.hadoop.hbase.security.access.Permission.Action;
import org.apache.hadoop.hbase.security.access.UserPermission;

/**
 * Gives users the permissions that their work needs, and no others. A user keeps every permission
 * that they already have. The Connection is a superuser's, and the caller closes it.
 */
public final class Onboarding {
  private final Connection connection;

  public Onboarding(Connection connection) {
    this.connection = connection;
  }

  /** Lets {@code user} read every family of {@code table}. */
  public void addAnalyst(String user, TableName table) throws IOException {
    // BEGIN 22.1
    grant(user, Permission.newBuilder(table).withActions(Action.READ));
    // END 22.1
  }

  /** Lets {@code user} write any column of {@code family} in {@code table}. It allows no read. */
  public void addWriter(String user, TableName table, byte[] family) throws IOException {
    // BEGIN 22.1
    grant(user, Permission.newBuilder(table).withFamily(family).withActions(Action.WRITE));
    // END 22.1
  }

  /**
   * Lets {@code user} create tables in {@code namespace}, and read and write all of its tables,
   * also those that others create later.
   */
  public void addDeveloper(String user, String namespace) throws IOException {
    // BEGIN 22.1
    grant(
        user,
        Permission.newBuilder(namespace).withActions(Action.READ, Action.WRITE, Action.CREATE));
    // END 22.1
  }

  // BEGIN 22.1 helper
  private void grant(String user, Permission.Builder permission) throws IOException {
    try (Admin admin = connection.getAdmin()) {
      admin.grant(
          new UserPermission(user, permission.build()), /* mergeExistingPermissions= */ true);
    }
  }
  // END 22.1
}
