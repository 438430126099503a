package hbaselabs.sharedcluster;

import static hbaselabs.sharedcluster.testsupport.Permissions.awaitPropagation;
import static hbaselabs.sharedcluster.testsupport.Permissions.grant;
import static hbaselabs.testkit.LabAssertions.assertThatAnswer;

import hbaselabs.sharedcluster.testsupport.Abilities;
import hbaselabs.testkit.AnswerAssert;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.servers.TestUser;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.security.access.Permission;
import org.apache.hadoop.hbase.security.access.Permission.Action;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 1, title = "Grant the least privilege", points = 2, timeoutSeconds = 60)
class OnboardingTest {
  private static final String MERGE_HINT =
      "Unless mergeExistingPermissions is true, a grant replaces the actions that the user had at that scope.";

  @Test
  @DisplayName("An analyst, a writer and a developer can do their work, and nothing else")
  void grantsExactlyWhatEachRoleNeeds(Sandbox hbase, RandomGenerator random) throws IOException {
    String family = "log" + random.nextInt(100);
    TableName orders = hbase.emptyTable("info", family).named("orders").create().name();
    TestUser analyst = TestUser.create(hbase, "analyst");
    TestUser writer = TestUser.create(hbase, "writer");
    TestUser developer = TestUser.create(hbase, "developer");
    var onboarding = new Onboarding(hbase.connection());

    onboarding.addAnalyst(analyst.getName(), orders);
    onboarding.addWriter(writer.getName(), orders, Bytes.toBytes(family));
    onboarding.addDeveloper(developer.getName(), hbase.namespace());

    TableName later = hbase.emptyTable(family).named("later").create().name();
    awaitPropagation(hbase, orders, later);
    checkAbilities(
        "the analyst",
        Abilities.list(hbase, analyst, orders, later),
        List.of("read orders:info", "read orders:" + family));
    checkAbilities(
        "the writer",
        Abilities.list(hbase, writer, orders, later),
        List.of("write orders:" + family));
    checkAbilities(
        "the developer",
        Abilities.list(hbase, developer, orders, later),
        List.of(
            Abilities.CREATE_TABLES,
            "read orders:info",
            "write orders:info",
            "read orders:" + family,
            "write orders:" + family,
            "read later:" + family,
            "write later:" + family));
  }

  @Test
  @DisplayName("Users keep the permissions that they had")
  void keepsExistingPermissions(Sandbox hbase) throws IOException {
    TableName orders = hbase.emptyTable("info").named("orders").create().name();
    byte[] family = Bytes.toBytes("info");
    TestUser analyst = TestUser.create(hbase, "analyst");
    TestUser writer = TestUser.create(hbase, "writer");
    TestUser developer = TestUser.create(hbase, "developer");
    grant(hbase, analyst, Permission.newBuilder(orders), Action.WRITE);
    grant(hbase, writer, Permission.newBuilder(orders).withFamily(family), Action.READ);
    grant(hbase, developer, Permission.newBuilder(hbase.namespace()), Action.EXEC);
    var onboarding = new Onboarding(hbase.connection());

    onboarding.addAnalyst(analyst.getName(), orders);
    onboarding.addWriter(writer.getName(), orders, family);
    onboarding.addDeveloper(developer.getName(), hbase.namespace());

    awaitPropagation(hbase, orders);
    checkKept("the analyst", Abilities.list(hbase, analyst, orders), "write orders:info");
    checkKept("the writer", Abilities.list(hbase, writer, orders), "read orders:info");
    checkKept("the developer", Abilities.list(hbase, developer, orders), "EXEC orders");
  }

  private static void checkAbilities(String role, List<String> actual, List<String> expected) {
    assertThatAbilities(role, actual)
        .suspecting(
            _ -> !expected.containsAll(actual),
            "The grant is wider than was asked. Does it name the narrowest scope, and only the actions that the role needs?")
        .otherwise(
            "No action implies another, and only a grant on the namespace covers tables that are created later.")
        .isEqualTo(expected);
  }

  private static void checkKept(String role, List<String> actual, String earlierAbility) {
    assertThatAbilities(role, actual)
        .otherwise(MERGE_HINT)
        .is("still " + earlierAbility, abilities -> abilities.contains(earlierAbility));
  }

  private static AnswerAssert<List<String>> assertThatAbilities(String role, List<String> actual) {
    return assertThatAnswer(actual).as("What the servers let %s do.", role);
  }
}
