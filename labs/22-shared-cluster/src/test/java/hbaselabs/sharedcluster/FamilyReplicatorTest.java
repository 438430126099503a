package hbaselabs.sharedcluster;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.put;

import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.Await;
import hbaselabs.testkit.servers.PeerCluster;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.replication.ReplicationPeerConfig;
import org.apache.hadoop.hbase.replication.ReplicationPeerDescription;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 6, title = "Replicate one family", points = 3, timeoutSeconds = 120)
@IfThrown(
    type = IllegalArgumentException.class,
    containing = "peer cluster",
    say =
        "enableTableReplication is for a whole table: it needs a peer and equal schemas, and sets every family's scope.")
class FamilyReplicatorTest {
  private static final Duration REPLICATION_TIMEOUT = Duration.ofSeconds(40);

  @Test
  @DisplayName("Later puts and deletes of that family reach the second cluster, and no others do")
  void replicatesOnlyTheGivenFamily(Sandbox hbase, RandomGenerator random) throws IOException {
    String family = "profile" + random.nextInt(100);
    ColumnFamilyDescriptor original =
        ColumnFamilyDescriptorBuilder.newBuilder(Bytes.toBytes(family))
            .setMaxVersions(random.nextInt(2, 9))
            .setTimeToLive(random.nextInt(100_000, 900_000))
            .build();
    TestTable customers =
        hbase
            .emptyTable("payment")
            .family(original)
            .family(copyWithGlobalScope(ColumnFamilyDescriptorBuilder.of("audit")))
            .named("customers")
            .create();
    TableDescriptor before = customers.descriptor();
    PeerCluster peer = PeerCluster.open(hbase);

    new FamilyReplicator(hbase.connection(), peer.getConnection(), peer.getClusterKey())
        .replicate(peer.getPeerId(), customers.name(), family);

    // A faulty setup only makes the edits wait, so the schemas and the peer are checked first.
    checkSourceSchema(before, customers.descriptor(), original);
    checkTargetSchema(peer, customers.name(), original);
    checkPeer(hbase, peer.getPeerId(), customers.name(), family);
    for (String key : List.of("ana", "bo", "chen")) {
      customers.put(put(key, family + ":city", "Lyon", "payment:card", "4111", "audit:by", "app"));
    }
    customers.delete("bo");
    customers.put(put("chen", family + ":city", "Wuhan"));
    Rows expected = customers.rows().keeping(family);
    var _ =
        Await.atMost(REPLICATION_TIMEOUT, () -> peer.readRows(customers.name()).equals(expected));
    assertThatRows(peer.readRows(customers.name()))
        .as("The rows on the second cluster, after puts and a delete on the first.")
        .areExactly(expected);
  }

  private static void checkSourceSchema(
      TableDescriptor before, TableDescriptor after, ColumnFamilyDescriptor family) {
    assertThatAnswer(after.getColumnFamilyNames())
        .as("The families on the source.")
        .isEqualTo(before.getColumnFamilyNames());
    assertThatAnswer(after.getColumnFamily(family.getName()).getScope())
        .as("The family's REPLICATION_SCOPE on the source.")
        .otherwise("A peer gets only the edits of families whose scope is 1, and the default is 0.")
        .isEqualTo(HConstants.REPLICATION_SCOPE_GLOBAL);
    for (ColumnFamilyDescriptor old : before.getColumnFamilies()) {
      assertThatAnswer(after.getColumnFamily(old.getName()).toString())
          .as("The family '%s' on the source.", old.getNameAsString())
          .otherwise(
              "Only the given family's scope may change. Other peers would get each further family whose scope is 1.")
          .isEqualTo((old.equals(family) ? copyWithGlobalScope(old) : old).toString());
    }
  }

  private static void checkTargetSchema(
      PeerCluster peer, TableName table, ColumnFamilyDescriptor family) throws IOException {
    assertThatAnswer(
            peer.getAdmin().tableExists(table)
                && peer.getAdmin().getDescriptor(table).hasColumnFamily(family.getName()))
        .as("Does the second cluster have the table, with the family?")
        .otherwise("Replication copies edits, and no schema. They wait until the table exists.")
        .isEqualTo(true);
    assertThatAnswer(
            formatRetention(peer.getAdmin().getDescriptor(table).getColumnFamily(family.getName())))
        .as("The family on the second cluster.")
        .otherwise("Each cluster applies its own VERSIONS and TTL to the cells that it gets.")
        .isEqualTo(formatRetention(family));
  }

  private static void checkPeer(Sandbox hbase, String peerId, TableName table, String family)
      throws IOException {
    List<ReplicationPeerDescription> peers =
        hbase.admin().listReplicationPeers(Pattern.compile(hbase.namespace() + ".*"));
    assertThatAnswer(
            peers.stream()
                .map(peer -> peer.getPeerId() + (peer.isEnabled() ? "" : " (disabled)"))
                .toList())
        .as("The source's replication peers.")
        .otherwise("A scope only marks the edits. An enabled peer, on the source, ships them.")
        .isEqualTo(List.of(peerId));
    ReplicationPeerConfig config = peers.getFirst().getPeerConfig();
    assertThatAnswer(
            Stream.of(table, hbase.tableName("orders"))
                .flatMap(name ->
                    Stream.of(family, "audit", "payment")
                        .filter(each -> config.needToReplicate(name, Bytes.toBytes(each)))
                        .map(each -> name.getQualifierAsString() + ":" + each))
                .toList())
        .as("The families that the peer accepts.")
        .otherwise(
            "A peer accepts all of a namespace that it lists, and all of a table whose list of families is empty.")
        .isEqualTo(List.of("customers:" + family));
  }

  private static ColumnFamilyDescriptor copyWithGlobalScope(ColumnFamilyDescriptor family) {
    return ColumnFamilyDescriptorBuilder.newBuilder(family)
        .setScope(HConstants.REPLICATION_SCOPE_GLOBAL)
        .build();
  }

  private static String formatRetention(ColumnFamilyDescriptor family) {
    return "VERSIONS => %d, TTL => %d".formatted(family.getMaxVersions(), family.getTimeToLive());
  }
}
