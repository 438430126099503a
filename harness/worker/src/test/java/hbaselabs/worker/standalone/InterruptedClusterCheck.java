package hbaselabs.worker.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Fruit;
import hbaselabs.datasets.User;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.process.DaemonThreads;
import hbaselabs.testkit.servers.Await;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * Interrupts a cluster on one data directory at random times. {@code -Drounds=N} sets how often,
 * and {@code -Dlab.seed=N} selects the times.
 */
class InterruptedClusterCheck {
  private static final int ROUND_COUNT = Integer.getInteger("rounds", 5);
  private static final TableName TABLE = TableName.valueOf("acknowledged");
  private static final byte[] FAMILY = Bytes.toBytes("f");
  private static final int MAX_WRITE_MILLIS = 2_000;
  private static final int MAX_VALUE_LENGTH = 1_500;
  private static final int ROWS_PER_FLUSH = 700;

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path directory;

  private final Random random = new Random(TestkitOptions.get().attempt().seed());
  private final Map<String, String> acknowledgedRows = new ConcurrentHashMap<>();
  private Duration startDuration = Duration.ofSeconds(5);

  @Test
  void keepsEveryAcknowledgedRow() throws Exception {
    Path data = directory.resolve("my data");
    for (int round = 0; round < ROUND_COUNT; round++) {
      try (var cluster = StandaloneCluster.startOn(directory, data)) {
        // The first start is always interrupted, and the third always writes.
        if (round == 0 || (round != 2 && random.nextBoolean())) {
          interruptAfter(cluster, (long) (startDuration.toMillis() * random.nextDouble(0.3, 1)));
        } else {
          interruptWhileWriting(cluster, round);
        }
      }
    }

    try (var cluster = StandaloneCluster.startOn(directory, data);
        Connection connection = cluster.connect()) {
      Map<String, String> actualRows = readRows(connection, TABLE);
      assertThat(acknowledgedRows).isNotEmpty();
      assertThat(acknowledgedRows.keySet())
          .as("Acknowledged rows that are missing or changed")
          .filteredOn(key -> !acknowledgedRows.get(key).equals(actualRows.get(key)))
          .isEmpty();
      assertThat(readRows(connection, TableName.valueOf("user_info"))).hasSameSizeAs(User.sample());
      assertThat(readRows(connection, TableName.valueOf("fruit"))).hasSameSizeAs(Fruit.sample());
    }
    System.out.printf("%d rounds kept %d rows%n", ROUND_COUNT, acknowledgedRows.size());
  }

  private void interruptWhileWriting(StandaloneCluster cluster, int round) throws Exception {
    Instant startTime = Instant.now();
    try (Connection connection = cluster.connect();
        Admin admin = connection.getAdmin()) {
      startDuration = Duration.between(startTime, Instant.now());
      if (!admin.tableExists(TABLE)) {
        admin.createTable(
            TableDescriptorBuilder.newBuilder(TABLE)
                .setColumnFamily(ColumnFamilyDescriptorBuilder.of(FAMILY))
                .build());
      }
      int initialRowCount = acknowledgedRows.size();
      var values = new Random(random.nextLong());
      Future<Void> writer =
          DaemonThreads.submit("writer", () -> writeUntilFailure(connection, round, values));
      Await.cluster("the first acknowledged row", () -> acknowledgedRows.size() > initialRowCount);
      interruptAfter(cluster, random.nextInt(MAX_WRITE_MILLIS));
      writer.cancel(true);
    }
  }

  private Void writeUntilFailure(Connection connection, int round, Random values)
      throws IOException {
    try (Table table = connection.getTable(TABLE);
        Admin admin = connection.getAdmin()) {
      for (int index = 1; ; index++) {
        String key = round + "-" + index;
        String value = key + "x".repeat(values.nextInt(MAX_VALUE_LENGTH));
        table.put(new Put(Bytes.toBytes(key)).addColumn(FAMILY, FAMILY, Bytes.toBytes(value)));
        acknowledgedRows.put(key, value);
        if (index % ROWS_PER_FLUSH == 0) {
          admin.flush(TABLE);
        }
      }
    }
  }

  private void interruptAfter(StandaloneCluster cluster, long delayMillis) throws Exception {
    Process process = cluster.getProcess();
    assertThat(process.waitFor(Duration.ofMillis(delayMillis))).as("Exited by itself").isFalse();
    switch (random.nextInt(4)) {
      // What the CLI does on Ctrl-C.
      case 0 -> process.toHandle().destroy();
      // What the cluster sees when the CLI is killed.
      case 1 -> process.getOutputStream().close();
      default -> process.toHandle().destroyForcibly();
    }
    assertThat(process.waitFor(Duration.ofSeconds(30))).as("Exited when interrupted").isTrue();
  }

  private static Map<String, String> readRows(Connection connection, TableName name)
      throws IOException {
    Map<String, String> rows = new HashMap<>();
    try (Table table = connection.getTable(name);
        ResultScanner scanner = table.getScanner(new Scan())) {
      for (Result row : scanner) {
        rows.put(Bytes.toString(row.getRow()), Bytes.toString(row.value()));
      }
    }
    return rows;
  }
}
