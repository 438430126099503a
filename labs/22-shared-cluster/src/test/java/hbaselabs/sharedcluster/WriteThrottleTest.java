package hbaselabs.sharedcluster;

import static hbaselabs.sharedcluster.testsupport.Permissions.awaitPropagation;
import static hbaselabs.sharedcluster.testsupport.Permissions.grant;
import static hbaselabs.sharedcluster.testsupport.Refusals.isRefusedWith;
import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.LabAssertions.throwsIoException;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Airport;
import hbaselabs.sharedcluster.testsupport.Quotas;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.Await;
import hbaselabs.testkit.servers.TestUser;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.quotas.QuotaSettings;
import org.apache.hadoop.hbase.quotas.QuotaSettingsFactory;
import org.apache.hadoop.hbase.quotas.RpcThrottlingException;
import org.apache.hadoop.hbase.quotas.ThrottleSettings;
import org.apache.hadoop.hbase.quotas.ThrottleType;
import org.apache.hadoop.hbase.security.access.Permission;
import org.apache.hadoop.hbase.security.access.Permission.Action;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** A limit per day refills too slowly to matter here, so every count is exact. */
@ControlsServers
@ProductionRules
@Task(
    number = 4,
    title = "Throttle a user, and respect a throttle",
    points = 3,
    timeoutSeconds = 60)
class WriteThrottleTest {
  private static final int RETRY_COUNT = 12;
  private static final int MAX_REFUSED_RPCS = 8;

  private TestTable table;
  private TestUser user;
  private int limit;

  @BeforeEach
  void createTableAndUser(Sandbox hbase, RandomGenerator random) throws IOException {
    table = hbase.emptyTable("info").create();
    user = TestUser.create(hbase, "importer");
    limit = random.nextInt(5, 13);
    grant(hbase, user, Permission.newBuilder(table.name()), Action.READ, Action.WRITE);
    awaitPropagation(hbase, table.name());
  }

  @Test
  @DisplayName("The throttle limits one user's writes to one table")
  void limitsWritesOfOneUserInOneTable(Sandbox hbase) throws IOException {
    try (Admin admin = hbase.connection().getAdmin()) {
      WriteThrottle.limitWrites(admin, user.getName(), table.name(), limit);
    }

    List<QuotaSettings> quotas = Quotas.list(hbase);
    assertThatAnswer(quotas.stream().map(Quotas::formatSubject).distinct().toList())
        .as("Whom the stored quotas limit.")
        .otherwise("A throttle that names only a user or only a table applies to all of the other.")
        .isEqualTo(List.of("user " + user.getName() + " on table " + table.name()));
    assertThatAnswer(quotas.stream().map(WriteThrottleTest::formatLimit).toList())
        .as("What they limit.")
        .otherwise("A REQUEST type also counts reads, and a SIZE type counts bytes.")
        .isEqualTo(List.of("WRITE_NUMBER " + limit + " per DAYS"));
    awaitThrottle();
    int acceptedCount = 0;
    try (Table open = user.getConnection().getTable(table.name())) {
      for (Put put : createPuts(limit + 3)) {
        acceptedCount += isRefusedWith(RpcThrottlingException.class, () -> open.put(put)) ? 0 : 1;
      }
    }
    assertThatAnswer(acceptedCount)
        .as("How many of %d puts the server accepted.", limit + 3)
        .isEqualTo(limit);
  }

  @Test
  @DisplayName("The client writes what the throttle allows, and reports how long to wait")
  void stopsAtThrottleWithoutRetrying(Sandbox hbase) throws IOException {
    hbase
        .admin()
        .setQuota(
            QuotaSettingsFactory.throttleUser(
                user.getName(), table.name(), ThrottleType.WRITE_NUMBER, limit, TimeUnit.DAYS));
    awaitThrottle();
    var configuration = new Configuration(hbase.configuration());
    // Short pauses, so that a client which retries fails its budget soon.
    configuration.setInt(HConstants.HBASE_CLIENT_RETRIES_NUMBER, RETRY_COUNT);
    configuration.setInt(HConstants.HBASE_CLIENT_PAUSE, 1);
    List<Put> puts = createPuts(limit + 20);
    Rows expected = Rows.written(puts.subList(0, limit));

    assertThatAnswer(write(configuration, puts.subList(0, 2)))
        .as("Wrote 2 puts, with a limit of %d a day.", limit)
        .isEqualTo(new WriteThrottle.Progress(2, Duration.ZERO));
    hbase.resetCost();
    WriteThrottle.Progress progress = write(configuration, puts.subList(2, puts.size()));

    assertThatRows(table.rows())
        .as("Then wrote %d more.", puts.size() - 2)
        .suspecting(
            rows -> rows.size() < limit,
            "The server refuses a whole batch if it exceeds what remains of the quota.")
        .areExactly(expected);
    assertThatAnswer(progress)
        .as("The progress of that call.")
        .otherwise(
            "The count is of the puts that were stored. The wait is getWaitInterval() of the RpcThrottlingException, in milliseconds.")
        .isEqualTo(
            new WriteThrottle.Progress(
                limit - 2, Duration.ofMillis(Duration.ofDays(1).toMillis() / limit)));
    assertThat(hbase.cost())
        .madeAtMostRoundTrips(
            limit - 2 + MAX_REFUSED_RPCS,
            "Does the code stop at the first refused put, with the client library's retries turned off?")
        .openedAtMostConnections(2, "One Connection is enough for all the puts of a call.");
    assertThatAnswer(configuration.getInt(HConstants.HBASE_CLIENT_RETRIES_NUMBER, -1))
        .as("The number of retries in the caller's Configuration.")
        .otherwise("Other code shares that Configuration. Change a copy.")
        .isEqualTo(RETRY_COUNT);
    TestUser stranger = TestUser.create(hbase, "stranger");
    assertThatAnswer(
            throwsIoException(() ->
                WriteThrottle.writeUntilThrottled(
                    configuration, stranger.getUser(), table.name(), new ArrayList<>(puts))))
        .as("A user with no permission wrote a row. Did the call throw an IOException?")
        .otherwise("Only a failure whose cause is an RpcThrottlingException means 'try later'.")
        .isEqualTo(true);
  }

  private WriteThrottle.Progress write(Configuration configuration, List<Put> puts)
      throws IOException {
    return WriteThrottle.writeUntilThrottled(
        configuration, user.getUser(), table.name(), new ArrayList<>(puts));
  }

  /**
   * A user's first request makes the server load that user's quotas, in the background. A batch
   * above the limit uses none of the quota: it is refused, or not yet counted.
   */
  private void awaitThrottle() throws IOException {
    List<Delete> batch = Collections.nCopies(limit + 1, new Delete(Bytes.toBytes("absent")));
    try (Table open = user.getConnection().getTable(table.name())) {
      Await.cluster(
          "the region server enforces the throttle",
          () ->
              isRefusedWith(
                  RpcThrottlingException.class, () -> open.delete(new ArrayList<>(batch))));
    }
  }

  /** In descending order of key, which is not the order in which a sorted batch would be sent. */
  private static List<Put> createPuts(int count) {
    return Airport.all().subList(0, count).reversed().stream().map(Airport::toPut).toList();
  }

  private static String formatLimit(QuotaSettings quota) {
    return quota instanceof ThrottleSettings throttle
        ? "%s %d per %s"
            .formatted(throttle.getThrottleType(), throttle.getSoftLimit(), throttle.getTimeUnit())
        : quota.toString();
  }
}
