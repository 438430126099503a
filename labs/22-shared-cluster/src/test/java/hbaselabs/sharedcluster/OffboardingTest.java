package hbaselabs.sharedcluster;

import static hbaselabs.sharedcluster.testsupport.Permissions.awaitPropagation;
import static hbaselabs.sharedcluster.testsupport.Permissions.grant;
import static hbaselabs.testkit.LabAssertions.assertThatAnswer;

import hbaselabs.sharedcluster.testsupport.Abilities;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.servers.TestUser;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.security.access.Permission;
import org.apache.hadoop.hbase.security.access.Permission.Action;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 2, title = "Revoke everything", points = 2, timeoutSeconds = 60)
class OffboardingTest {
  private static final byte[] INFO = Bytes.toBytes("info");

  @Test
  @DisplayName("The user loses all access to the namespace, and nothing else changes")
  void revokesEveryScopeInNamespace(Sandbox hbase, RandomGenerator random) throws IOException {
    String family = "log" + random.nextInt(100);
    TableName orders = hbase.emptyTable("info", family).named("orders").create().name();
    TableName prices = hbase.emptyTable("info").named("prices").create().name();
    TableName elsewhere = createTableInOtherNamespace(hbase);
    TestUser leaver = TestUser.create(hbase, "kim");
    TestUser colleague = TestUser.create(hbase, "kim2");
    grant(hbase, leaver, Permission.newBuilder(hbase.namespace()), Action.CREATE, Action.EXEC);
    grant(hbase, leaver, Permission.newBuilder(orders), Action.READ, Action.ADMIN);
    grant(
        hbase,
        leaver,
        Permission.newBuilder(orders).withFamily(Bytes.toBytes(family)),
        Action.WRITE);
    grant(
        hbase,
        leaver,
        Permission.newBuilder(prices)
            .withFamily(INFO)
            .withQualifier(Bytes.toBytes(Abilities.QUALIFIER)),
        Action.READ);
    grant(hbase, leaver, Permission.newBuilder(elsewhere), Action.READ);
    grant(hbase, colleague, Permission.newBuilder(hbase.namespace()), Action.CREATE);
    grant(hbase, colleague, Permission.newBuilder(prices), Action.WRITE);
    var offboarding = new Offboarding(hbase.connection());

    offboarding.revokeAll(leaver.getName(), hbase.namespace());
    offboarding.revokeAll(TestUser.create(hbase, "stranger").getName(), hbase.namespace());

    awaitPropagation(hbase, orders, prices, elsewhere);
    assertThatAnswer(Abilities.list(hbase, leaver, orders, prices))
        .as("What the servers still let the user do in the namespace.")
        .otherwise(
            "A namespace, a table, a family and a column each have an entry of their own, and a revoke removes only the one that it names. For one table, revoke the entries in the order of the list, or with no actions.")
        .isEqualTo(List.of());
    assertThatAnswer(Abilities.list(hbase, colleague, orders, prices))
        .as("What the servers let another user do, whose name begins with the first user's.")
        .otherwise("A list of permissions has every user's entries. Are only this user's revoked?")
        .isEqualTo(List.of(Abilities.CREATE_TABLES, "write prices:info"));
    assertThatAnswer(Abilities.list(hbase, leaver, elsewhere))
        .as("What the servers let the user do in a namespace whose name begins with the first's.")
        .otherwise("Does the code visit only the tables of the namespace that it was given?")
        .isEqualTo(List.of("read elsewhere:info"));
  }

  private static TableName createTableInOtherNamespace(Sandbox hbase) throws IOException {
    String namespace = hbase.spareNamespace("other");
    TableName table = TableName.valueOf(namespace, "elsewhere");
    hbase.admin().createNamespace(NamespaceDescriptor.create(namespace).build());
    hbase
        .admin()
        .createTable(
            TableDescriptorBuilder.newBuilder(table)
                .setColumnFamily(ColumnFamilyDescriptorBuilder.of(INFO))
                .build());
    return table;
  }
}
