package hbaselabs.testkit.servers;

import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.replication.ReplicationPeerConfig;
import org.apache.hadoop.hbase.replication.ReplicationPeerConfigBuilder;
import org.apache.hadoop.hbase.zookeeper.ZKConfig;
import org.junit.jupiter.api.Test;

@MiniHBase(timeoutSeconds = 120)
class PeerClusterTest {
  @Test
  void receivesEditsAndIsCleanedUpWithSandbox() throws IOException {
    String namespace;
    Admin source;
    Admin target;
    try (Sandbox hbase = Sandbox.open();
        Admin admin = hbase.connection().getAdmin()) {
      TestTable table =
          hbase
              .emptyTable()
              .family(
                  ColumnFamilyDescriptorBuilder.newBuilder(key("f"))
                      .setScope(HConstants.REPLICATION_SCOPE_GLOBAL)
                      .build())
              .create();
      PeerCluster peer = PeerCluster.open(hbase);
      peer.getAdmin().createTable(table.descriptor());

      admin.addReplicationPeer(
          peer.getPeerId(), createConfig(peer).setNamespaces(Set.of(hbase.namespace())).build());
      table.put(put("a", "f:q", "1"));

      Await.cluster("the row is replicated", () -> !peer.readRows(table.name()).isEmpty());
      assertThat(peer.readRows(table.name())).isEqualTo(table.rows());
      assertThat(peer.getAdmin().getRegionServers())
          .doesNotContainAnyElementsOf(hbase.admin().getRegionServers());
      namespace = hbase.namespace();
      source = hbase.admin().getConnection().getAdmin();
      target = peer.getAdmin().getConnection().getAdmin();
    }

    try (source;
        target) {
      assertThat(source.listReplicationPeers()).isEmpty();
      Await.cluster(
          "the second cluster's namespace is deleted",
          () -> !List.of(target.listNamespaces()).contains(namespace));
    }
  }

  @Test
  void rejectsPeersThatReachBeyondSandbox(Sandbox hbase) throws IOException {
    PeerCluster peer = PeerCluster.open(hbase);
    Map<String, ReplicationPeerConfigBuilder> configsByMessage =
        Map.of(
            "not this test's second cluster",
            createConfig(peer)
                .setClusterKey(ZKConfig.getZooKeeperClusterKey(hbase.configuration())),
            "every namespace",
            createConfig(peer).setReplicateAllUserTables(true),
            "namespace 'default' rejected",
            createConfig(peer).setNamespaces(Set.of("default")),
            "no endpoint class",
            createConfig(peer).setReplicationEndpointImpl("Missing"),
            "no configuration",
            createConfig(peer).putConfiguration("note", "1"));

    try (Admin admin = hbase.connection().getAdmin()) {
      configsByMessage.forEach((message, config) ->
          assertThatThrownBy(() -> admin.addReplicationPeer(peer.getPeerId(), config.build()))
              .hasStackTraceContaining(message));
      assertThatThrownBy(() -> admin.addReplicationPeer("1", createConfig(peer).build()))
          .hasStackTraceContaining("peer '1' rejected");
    }
    assertThat(hbase.admin().listReplicationPeers()).isEmpty();
  }

  private static ReplicationPeerConfigBuilder createConfig(PeerCluster peer) {
    return ReplicationPeerConfig.newBuilder()
        .setClusterKey(peer.getClusterKey())
        .setReplicateAllUserTables(false);
  }
}
