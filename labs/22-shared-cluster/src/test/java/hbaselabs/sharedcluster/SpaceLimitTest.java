package hbaselabs.sharedcluster;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.LabAssertions.throwsIoException;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Airport;
import hbaselabs.datasets.TableRow;
import hbaselabs.sharedcluster.testsupport.Quotas;
import hbaselabs.sharedcluster.testsupport.Refusals;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.Await;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.quotas.QuotaSettingsFactory;
import org.apache.hadoop.hbase.quotas.SpaceLimitingException;
import org.apache.hadoop.hbase.quotas.SpaceQuotaSnapshotView;
import org.apache.hadoop.hbase.quotas.SpaceViolationPolicy;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 5, title = "Limit a table's space", points = 2, timeoutSeconds = 60)
class SpaceLimitTest {
  /** About 120 KB in an HFile. */
  private static final int ROW_COUNT = 400;

  @Test
  @DisplayName("A table that is over its limit refuses puts, and allows deletes")
  void refusesPutsAndAllowsDeletes(Sandbox hbase, RandomGenerator random) throws IOException {
    TestTable table = hbase.table(createPuts(0)).create();
    hbase.admin().flush(table.name());
    long maxBytes = random.nextLong(20_000, 40_000);

    try (Admin admin = hbase.connection().getAdmin()) {
      SpaceLimit.limitSpace(admin, table.name(), maxBytes);
    }

    assertThatAnswer(
            Quotas.list(hbase).stream()
                .map(quota -> quota.getQuotaType() + " for " + Quotas.formatSubject(quota))
                .toList())
        .as("The stored quotas.")
        .otherwise("A quota on the namespace would also stop the namespace's other tables.")
        .isEqualTo(List.of("SPACE for every user on table " + table.name()));
    assertThatAnswer(awaitMasterSnapshot(hbase.admin(), table.name()).getLimit())
        .as("The limit, in bytes.")
        .isEqualTo(maxBytes);
    awaitViolation(hbase.admin(), table.name());
    assertThatAnswer(
            hbase
                        .admin()
                        .getCurrentSpaceQuotaSnapshot(table.name())
                        .getQuotaStatus()
                        .getPolicy()
                        .orElseThrow()
                    != SpaceViolationPolicy.DISABLE
                && !Refusals.isRefusedWith(
                    SpaceLimitingException.class,
                    () -> table.delete(Airport.all().getFirst().key())))
        .as("The table is over its limit. Can a user delete a row?")
        .otherwise("Only one violation policy allows deletes, which are how users free space.")
        .isEqualTo(true);
    assertThatAnswer(
            Refusals.isRefusedWith(
                SpaceLimitingException.class, () -> table.put(put("new", "info:name", "New"))))
        .as("Did the server refuse a put?")
        .isEqualTo(true);
  }

  @Test
  @DisplayName("The client tells a full table from other failures")
  void returnsFalseOnlyForSpaceQuota(Sandbox hbase) throws IOException {
    TestTable table = hbase.emptyTable("info").create();
    Table open = table.table();

    assertThatAnswer(SpaceLimit.tryWrite(open, createPuts(0)))
        .as("Wrote to a table with no quota.")
        .isEqualTo(true);
    assertThatRows(table.rows()).areExactly(Rows.written(createPuts(0)));
    assertThat(hbase.cost()).madeAtMostRoundTrips(10, "Table.put takes a list.");
    List<Put> invalid = new ArrayList<>(List.of(put("row", "missing:column", "1")));
    assertThatAnswer(throwsIoException(() -> SpaceLimit.tryWrite(open, invalid)))
        .as("Wrote to a family that the table lacks. Did the call throw an IOException?")
        .otherwise(
            "A failed batch has a cause for each put, and only a SpaceLimitingException means 'full'.")
        .isEqualTo(true);

    hbase.admin().flush(table.name());
    hbase
        .admin()
        .setQuota(
            QuotaSettingsFactory.limitTableSpace(
                table.name(), 10_000, SpaceViolationPolicy.NO_INSERTS));
    awaitViolation(hbase.admin(), table.name());
    hbase.resetCost();

    assertThatAnswer(SpaceLimit.tryWrite(open, createPuts(ROW_COUNT)))
        .as("Wrote to a table that is over its limit.")
        .isEqualTo(false);
    assertThat(hbase.cost())
        .madeAtMostRoundTrips(10, "A retry cannot succeed until someone frees space.");
  }

  private static List<Put> createPuts(int firstIndex) {
    return new ArrayList<>(
        TableRow.puts(Airport.all().subList(firstIndex, firstIndex + ROW_COUNT)));
  }

  private static SpaceQuotaSnapshotView awaitMasterSnapshot(Admin admin, TableName table)
      throws IOException {
    Await.cluster(
        "the master has compared the table's size with its quota",
        () -> admin.getCurrentSpaceQuotaSnapshot(table) != null);
    return admin.getCurrentSpaceQuotaSnapshot(table);
  }

  private static void awaitViolation(Admin admin, TableName table) throws IOException {
    ServerName server = admin.getRegionServers().iterator().next();
    Await.cluster(
        "the region server enforces the space quota",
        () ->
            isInViolation(admin.getCurrentSpaceQuotaSnapshot(table))
                && isInViolation(admin.getRegionServerSpaceQuotaSnapshots(server).get(table)));
  }

  private static boolean isInViolation(SpaceQuotaSnapshotView snapshot) {
    return snapshot != null && snapshot.getQuotaStatus().isInViolation();
  }
}
