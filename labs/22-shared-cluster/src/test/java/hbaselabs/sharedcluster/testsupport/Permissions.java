package hbaselabs.sharedcluster.testsupport;

import static hbaselabs.sharedcluster.testsupport.Refusals.isRefusedWith;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.servers.Await;
import hbaselabs.testkit.servers.TestUser;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.security.AccessDeniedException;
import org.apache.hadoop.hbase.security.access.Permission;
import org.apache.hadoop.hbase.security.access.Permission.Action;
import org.apache.hadoop.hbase.security.access.UserPermission;
import org.apache.hadoop.hbase.util.Bytes;

/** Grants permissions, and waits for the servers, which learn of them through ZooKeeper. */
public final class Permissions {
  private static final byte[] ABSENT_KEY = Bytes.toBytes("absent");

  private Permissions() {}

  public static void grant(
      Sandbox hbase, TestUser user, Permission.Builder scope, Action... actions)
      throws IOException {
    hbase
        .admin()
        .grant(new UserPermission(user.getName(), scope.withActions(actions).build()), true);
  }

  /**
   * Returns when the master and the region server know every change so far to the permissions on
   * {@code tables} and their namespaces. All permissions on one table or namespace share a znode,
   * so a server that knows a later grant there knows the earlier ones. Call it once in a test.
   */
  public static void awaitPropagation(Sandbox hbase, TableName... tables) throws IOException {
    TestUser sentinel = TestUser.create(hbase, "sentinel");
    for (TableName table : tables) {
      // Different actions, so that neither grant implies the other.
      grant(hbase, sentinel, Permission.newBuilder(table.getNamespaceAsString()), Action.WRITE);
      grant(hbase, sentinel, Permission.newBuilder(table), Action.READ);
    }
    try (Admin admin = sentinel.getConnection().getAdmin()) {
      for (TableName table : tables) {
        Permission both =
            Permission.newBuilder(table).withActions(Action.READ, Action.WRITE).build();
        Await.cluster(
            "the servers know the permissions on " + table,
            () ->
                admin.hasUserPermissions(List.of(both)).getFirst()
                    && isAllowed(sentinel, table, open -> open.get(new Get(ABSENT_KEY)))
                    && isAllowed(sentinel, table, open -> open.delete(new Delete(ABSENT_KEY))));
      }
    }
  }

  /** Runs {@code request} as {@code user}, and returns false if access is denied. */
  static boolean isAllowed(TestUser user, TableName tableName, IOConsumer<Table> request)
      throws IOException {
    try (Table table = user.getConnection().getTable(tableName)) {
      return !isRefusedWith(AccessDeniedException.class, () -> request.accept(table));
    }
  }
}
