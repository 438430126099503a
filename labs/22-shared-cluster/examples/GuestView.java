import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.security.AccessDeniedException;
import org.apache.hadoop.hbase.security.User;
import org.apache.hadoop.hbase.security.access.Permission;
import org.apache.hadoop.hbase.security.access.UserPermission;
import org.apache.hadoop.hbase.security.visibility.CellVisibility;
import org.apache.hadoop.hbase.security.visibility.VisibilityClient;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.security.UserGroupInformation;

/** Shows which columns of one row a guest sees, before and after a grant and an authorization. */
class GuestView {
  static final TableName AIRPORTS = TableName.valueOf("airports");
  static final byte[] KEY = Bytes.toBytes("SEA");

  void main() throws Throwable {
    Configuration configuration = HBaseConfiguration.create();
    User guest = User.create(UserGroupInformation.createRemoteUser("guest"));
    try (Connection connection = ConnectionFactory.createConnection(configuration);
        Connection asGuest = ConnectionFactory.createConnection(configuration, guest);
        Admin admin = connection.getAdmin();
        Table table = connection.getTable(AIRPORTS)) {
      IO.println("guest, at first: " + readQualifiers(asGuest));

      Permission read = Permission.newBuilder(AIRPORTS).withActions(Permission.Action.READ).build();
      admin.grant(new UserPermission("guest", read), true);
      VisibilityClient.addLabels(connection, new String[] {"staff", "night"});
      // The servers learn of each change a moment later.
      while (VisibilityClient.setAuths(connection, new String[] {"staff"}, "guest")
          .getResult(0)
          .hasException()) {
        Thread.sleep(10);
      }
      table.put(createPut("gate").setCellVisibility(new CellVisibility("staff|night")));
      table.put(createPut("alarm").setCellVisibility(new CellVisibility("staff&night")));
      while (!readQualifiers(asGuest).contains("gate")) {
        Thread.sleep(10);
      }

      IO.println("guest: " + readQualifiers(asGuest));
      IO.println("superuser: " + readQualifiers(connection));
    }
  }

  Put createPut(String qualifier) {
    return new Put(KEY)
        .addColumn(Bytes.toBytes("info"), Bytes.toBytes(qualifier), Bytes.toBytes("1234"));
  }

  List<String> readQualifiers(Connection connection) throws IOException {
    try (Table table = connection.getTable(AIRPORTS)) {
      return Stream.of(table.get(new Get(KEY)).rawCells())
          .map(cell -> Bytes.toString(CellUtil.cloneQualifier(cell)))
          .toList();
    } catch (AccessDeniedException _) {
      return List.of("access denied");
    }
  }
}
