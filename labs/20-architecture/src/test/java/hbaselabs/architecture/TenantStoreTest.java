package hbaselabs.architecture;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.architecture.testsupport.AdminSpy;
import hbaselabs.architecture.testsupport.MasterCalls;
import hbaselabs.datasets.Airport;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.MasterFailover;
import hbaselabs.testkit.servers.MetaReads;
import hbaselabs.testkit.servers.Spy;
import java.io.IOException;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableExistsException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.TableNotFoundException;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.RetriesExhaustedException;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 7, title = "Work through a master failover", points = 3, timeoutSeconds = 120)
class TenantStoreTest {
  private static final int ROW_COUNT = 50;

  @Test
  @ProductionRules
  @DisplayName("An existing table is read and written without a call to the master")
  void servesExistingTableWithoutMaster(Sandbox hbase, RandomGenerator random) throws IOException {
    var table = hbase.emptyTable("info").create();
    var store = new TenantStore(hbase.connection());
    MetaReads.includeInCost();

    for (int index = 0; index < ROW_COUNT; index++) {
      assertWritesAndReads(store, table, random);
    }
    assertNoRow(store, table.name(), "The row does not exist.");

    MasterCalls.assertNone(hbase);
    assertThat(hbase.cost())
        .as("Wrote and read %d rows. Reads of hbase:meta count.", ROW_COUNT)
        .madeAtMostRoundTrips(
            2 * ROW_COUNT + 20,
            "Admin.tableExists reads hbase:meta on each call. A Get or a Put reports a missing table by itself.");
  }

  @Test
  @ProductionRules
  @DisplayName("A write creates a missing table, also if another client creates it first")
  @IfThrown(
      type = TableExistsException.class,
      say = "Another client can create the table between your check and your createTable.")
  @IfThrown(
      type = TableNotFoundException.class,
      say = "A Get or a Put throws this if the table does not exist, as a new tenant's does not.")
  void createsMissingTable(Sandbox hbase, RandomGenerator random) throws IOException {
    var table = hbase.tableAt(hbase.tableName("new_tenant"));
    var store = new TenantStore(createEachTableFirst(hbase));

    assertNoRow(store, table.name(), "The table does not exist.");
    MasterCalls.assertNone(hbase);

    assertWritesAndReads(store, table, random);
  }

  @Test
  @DisplayName("Rows are served with no master, and a table is created once the backup takes over")
  @IfThrown(
      type = RetriesExhaustedException.class,
      say =
          "The test killed the master. Does the code call it only to create a table, and with the Connection's own retries?")
  void worksThroughMasterFailover(Sandbox hbase, RandomGenerator random) throws IOException {
    var existing = hbase.emptyTable("info").splitAt("M").create();
    var created = hbase.tableAt(hbase.tableName("new_tenant"));
    var store = new TenantStore(hbase.connection());
    // With few retries, a call to the dead master fails at once.
    var configuration = new Configuration(hbase.configuration());
    configuration.setInt(HConstants.HBASE_CLIENT_RETRIES_NUMBER, 3);

    try (var failover = MasterFailover.killActiveMaster()) {
      // A new Connection has no cached location.
      try (Connection connection = ConnectionFactory.createConnection(configuration)) {
        var newStore = new TenantStore(connection);
        assertWritesAndReads(newStore, existing, random);
        assertNoRow(newStore, created.name(), "There is no master, and the table does not exist.");
      }

      failover.startBackupMaster();
      assertWritesAndReads(store, created, random);
    }
  }

  private static void assertWritesAndReads(
      TenantStore store, TestTable table, RandomGenerator random) throws IOException {
    Airport airport = Airport.all().get(random.nextInt(Airport.all().size()));
    byte[] row = key(airport.key());
    Rows expected = Rows.written(airport.toPut());

    store.writeRow(table.name(), airport.toPut());

    assertThatRows(table.exists() ? table.scan(new Scan(new Get(row))) : Rows.none())
        .as("The row '%s' in the table, after writeRow.", airport.key())
        .otherwise("If the table had to be created, is the Put sent after that?")
        .areExactly(expected);
    assertThatRows(store.readRow(table.name(), row).stream().toList())
        .as("Called readRow for '%s'.", airport.key())
        .otherwise("A table that was missing a moment ago may exist now.")
        .areExactly(expected);
  }

  private static void assertNoRow(TenantStore store, TableName table, String state)
      throws IOException {
    assertThatAnswer(store.readRow(table, key("no such row")))
        .as(state)
        .otherwise("A Get of a missing row returns a Result with no cells, and not null.")
        .isEqualTo(Optional.empty());
  }

  /** Returns a connection on which another client wins each race to create a table. */
  private static Connection createEachTableFirst(Sandbox hbase) throws IOException {
    Spy.Interceptor concurrentCreator =
        call -> {
          if (call.name().startsWith("createTable")
              && call.argument(0) instanceof TableDescriptor descriptor
              && !hbase.admin().tableExists(descriptor.getTableName())) {
            hbase.admin().createTable(descriptor);
          }
          return call.proceed();
        };
    return AdminSpy.wrapConnection(hbase.connection(), concurrentCreator);
  }
}
