package hbaselabs.sharedcluster.testsupport;

import static hbaselabs.sharedcluster.testsupport.Permissions.isAllowed;
import static hbaselabs.testkit.Shell.put;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.servers.TestUser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.TableExistsException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.security.AccessDeniedException;
import org.apache.hadoop.hbase.security.access.Permission;
import org.apache.hadoop.hbase.security.access.Permission.Action;
import org.apache.hadoop.hbase.util.Bytes;

/** Finds out what a user can do, by making requests as that user. */
public final class Abilities {
  public static final String CREATE_TABLES = "create tables";

  /** The one column that the requests read and write, in each family. */
  public static final String QUALIFIER = "probe";

  private static final String KEY = "row";

  private Abilities() {}

  /**
   * Returns texts such as {@code read orders:info}, {@code write orders:info}, {@code ADMIN orders}
   * and {@link #CREATE_TABLES}. A user who may create tables also has CREATE on each of them, which
   * is left out.
   */
  public static List<String> list(Sandbox hbase, TestUser user, TableName... tables)
      throws IOException {
    List<String> abilities = new ArrayList<>();
    try (Admin admin = user.getConnection().getAdmin()) {
      List<Action> otherActions = List.of(Action.CREATE, Action.EXEC, Action.ADMIN);
      if (canCreateTable(admin, hbase.admin().getDescriptor(tables[0]))) {
        abilities.add(CREATE_TABLES);
        otherActions = List.of(Action.EXEC, Action.ADMIN);
      }
      for (TableName table : tables) {
        TableDescriptor descriptor = hbase.admin().getDescriptor(table);
        for (byte[] family : descriptor.getColumnFamilyNames()) {
          addReadAndWrite(abilities, user, table, family);
        }
        for (Action action : otherActions) {
          if (hasActionOnAnyFamily(admin, descriptor, action)) {
            abilities.add(action + " " + table.getQualifierAsString());
          }
        }
      }
    }
    return abilities;
  }

  private static void addReadAndWrite(
      List<String> abilities, TestUser user, TableName tableName, byte[] family)
      throws IOException {
    String name = tableName.getQualifierAsString() + ":" + Bytes.toString(family);
    Get get = new Get(Bytes.toBytes(KEY)).addColumn(family, Bytes.toBytes(QUALIFIER));
    if (isAllowed(user, tableName, table -> table.get(get))) {
      abilities.add("read " + name);
    }
    String column = Bytes.toString(family) + ":" + QUALIFIER;
    if (isAllowed(user, tableName, table -> table.put(put(KEY, column, "1")))) {
      abilities.add("write " + name);
    }
  }

  /** The master checks the permission before it finds that the table exists. */
  private static boolean canCreateTable(Admin admin, TableDescriptor existing) throws IOException {
    try {
      return !Refusals.isRefusedWith(
          AccessDeniedException.class, () -> admin.createTable(existing));
    } catch (TableExistsException _) {
      return true;
    }
  }

  private static boolean hasActionOnAnyFamily(Admin admin, TableDescriptor table, Action action)
      throws IOException {
    List<Permission> permissions =
        table.getColumnFamilyNames().stream()
            .map(family ->
                Permission.newBuilder(table.getTableName())
                    .withFamily(family)
                    .withQualifier(Bytes.toBytes(QUALIFIER))
                    .withActions(action)
                    .build())
            .toList();
    return admin.hasUserPermissions(permissions).contains(true);
  }
}
