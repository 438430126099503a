package hbaselabs.sharedcluster;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.Await;
import hbaselabs.testkit.servers.PeerCluster;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.replication.ReplicationPeerConfig;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 7, title = "Verify a replica", points = 3, timeoutSeconds = 120)
class ReplicaVerifierTest {
  private static final byte[] INFO = key("info");
  private static final int ROW_COUNT = 300;
  private static final Duration REPLICATION_TIMEOUT = Duration.ofSeconds(40);

  private PeerCluster peer;
  private TestTable table;
  private ReplicaVerifier verifier;

  @BeforeEach
  void createTables(Sandbox hbase) throws IOException {
    table =
        hbase
            .emptyTable("local")
            .family(
                ColumnFamilyDescriptorBuilder.newBuilder(INFO)
                    .setScope(HConstants.REPLICATION_SCOPE_GLOBAL)
                    .build())
            .create();
    peer = PeerCluster.open(hbase);
    peer.getAdmin().createTable(table.descriptor());
    verifier = new ReplicaVerifier(hbase.connection(), peer.getConnection());
  }

  @Test
  @DisplayName("Missing, extra and changed rows are reported, and other families are ignored")
  void reportsEachKindOfDifference(Sandbox hbase, RandomGenerator random)
      throws IOException, InterruptedException {
    writeToBoth(createRows("same"));
    String middle = formatKey(random.nextInt(ROW_COUNT - 1));
    table.put(createPut(middle + "-missing", "info:a", "1"));
    writeToTarget(createPut(middle + "-extra", "info:a", "1"));
    table.put(createPut(middle + "-value", "info:a", "1"));
    writeToTarget(createPut(middle + "-value", "info:a", "2"));
    table.put(createPut(middle + "-qualifier", "info:a", "1"));
    writeToTarget(createPut(middle + "-qualifier", "info:b", "1"));
    writeToBoth(List.of(createPut(middle + "-more", "info:a", "1")));
    writeToTarget(createPut(middle + "-more", "info:b", "1"));
    writeToBoth(List.of(createPut(middle + "-fewer", "info:a", "1")));
    table.put(createPut(middle + "-fewer", "info:b", "1"));
    table.put(createPut("\\xFE", "info:a", "\\xFE"));
    writeToTarget(createPut("\\xFE", "info:a", "\\xFF"));
    table.put(createPut(formatKey(0), "local:note", "1"), createPut("local", "local:note", "1"));
    List<byte[]> expected = new ArrayList<>();
    Stream.of("-extra", "-fewer", "-missing", "-more", "-qualifier", "-value")
        .forEach(suffix -> expected.add(key(middle + suffix)));
    expected.add(key("\\xFE"));

    table.put(createPut("\\xFE-missing", "info:a", "1"));
    expected.add(key("\\xFE-missing"));
    checkDifferences(expected);
    assertThat(hbase.cost())
        .sentAtMostMutations(0, "The verifier only reads.")
        .madeAtMostRoundTrips(40, "Scan both clusters, or send the Gets in batches.");
    writeToTarget(createPut("\\xFF-extra", "info:a", "1"));
    expected.add(key("\\xFF-extra"));
    checkDifferences(expected);
  }

  @Test
  @DisplayName("A replica that is only behind has no differences, once it has caught up")
  void waitsUntilReplicaHasCaughtUp(Sandbox hbase)
      throws IOException, InterruptedException, ExecutionException {
    writeToBoth(createRows("old"));
    ReplicationPeerConfig config =
        ReplicationPeerConfig.newBuilder()
            .setClusterKey(peer.getClusterKey())
            .setReplicateAllUserTables(false)
            .setTableCFsMap(Map.of(table.name(), List.of("info")))
            .build();
    hbase.admin().addReplicationPeer(peer.getPeerId(), config, /* enabled= */ false);
    table.put(
        IntStream.range(0, ROW_COUNT)
            .mapToObj(index -> new Put(key(formatKey(index))).addColumn(INFO, key("a"), key("new")))
            .toList());
    table.delete(formatKey(7));
    var returned = new AtomicBoolean();
    List<byte[]> keys;

    try (var executor = Executors.newSingleThreadExecutor()) {
      Future<Boolean> enabling = executor.submit(() -> enablePeerAfterFirstRead(hbase, returned));
      try {
        keys = verifier.findDifferingRows(table.name(), INFO, REPLICATION_TIMEOUT);
      } finally {
        returned.set(true);
      }
      assertThatAnswer(enabling.get()).as("Did the code read the second cluster?").isEqualTo(true);
    }

    assertThatAnswer(keys)
        .as("The peer was disabled until your code had read the second cluster once.")
        .otherwise(
            "Replication is asynchronous. Does the code compare again, with new scans, until the timeout?")
        .isEqualTo(List.of());
    assertThatRows(peer.readRows(table.name()))
        .as("Your code reported no difference. These are the rows on the second cluster.")
        .areExactly(table.rows());
  }

  /** Returns false if the code under test returned and had read no row of the second cluster. */
  private boolean enablePeerAfterFirstRead(Sandbox hbase, AtomicBoolean returned)
      throws IOException {
    ServerName server = peer.getAdmin().getRegionServers().iterator().next();
    TableName name = table.name();
    Await.Condition wasRead =
        () -> peer.getAdmin().getRegionMetrics(server, name).getFirst().getReadRequestCount() > 0;
    var _ = Await.atMost(REPLICATION_TIMEOUT, () -> returned.get() || wasRead.holds());
    if (!returned.get()) {
      hbase.admin().enableReplicationPeer(peer.getPeerId());
    }
    return wasRead.holds();
  }

  private void checkDifferences(List<byte[]> expected) throws IOException, InterruptedException {
    assertThatAnswer(verifier.findDifferingRows(table.name(), INFO, Duration.ZERO))
        .as("Compared with a timeout of zero. A key's suffix says how the target's row differs.")
        .suspecting(List::isEmpty, "Does the code compare once, even if the timeout has passed?")
        .suspecting(
            keys -> keys.size() < expected.size(),
            "Either cluster can have a row or a column that the other lacks, also after the other's last row. Values are bytes, and need not be text.")
        .suspecting(
            keys -> keys.size() > expected.size(),
            "Is only the given family compared, and by content? Result has no equals, and arrays are equal only to themselves.")
        .otherwise("HBase orders keys as unsigned bytes, as Bytes.BYTES_COMPARATOR does.")
        .isEqualTo(expected);
  }

  private void writeToBoth(List<Put> puts) throws IOException {
    table.put(puts);
    peer.put(table.name(), puts);
  }

  private void writeToTarget(Put put) throws IOException {
    peer.put(table.name(), List.of(put));
  }

  private static List<Put> createRows(String value) {
    return IntStream.range(0, ROW_COUNT)
        .mapToObj(index -> createPut(formatKey(index), "info:a", value))
        .toList();
  }

  /** Replication keeps timestamps, so equal cells here have equal timestamps too. */
  private static Put createPut(String key, String column, String value) {
    String[] parts = column.split(":", 2);
    return new Put(key(key)).addColumn(key(parts[0]), key(parts[1]), 1_000, key(value));
  }

  private static String formatKey(int index) {
    return "row%03d".formatted(index);
  }
}
