package hbaselabs.testkit.servers;

import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.cluster.SecondCluster;
import hbaselabs.testkit.internal.cluster.TestAssumptions;
import hbaselabs.testkit.internal.diagnostics.Fixtures;
import hbaselabs.testkit.internal.metering.ResourceTracker;
import hbaselabs.testkit.internal.metering.TestContext;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.replication.ReplicationPeerDescription;
import org.apache.hadoop.hbase.zookeeper.ZKConfig;

/**
 * A test's view of a second HBase cluster, to which the sandbox's tables can be replicated. It has
 * the sandbox's namespace, and no access control, labels or quotas. Closing the sandbox removes the
 * test's replication peers and its tables there.
 */
public final class PeerCluster {
  private final SecondCluster cluster;
  private final String namespace;
  private final Admin admin;
  private final Connection connection;

  private PeerCluster(Sandbox hbase) throws IOException {
    cluster = SecondCluster.get();
    namespace = hbase.namespace();
    TestContext context = TestContext.findActive().orElseThrow();
    ResourceTracker tracker = context.getResourceTracker();
    admin = cluster.getConnection().getAdmin();
    cluster.getCleaner().onSandboxOpened();
    tracker.closeAfterTest(() -> cleanUp(hbase.admin()));
    admin.createNamespace(NamespaceDescriptor.create(namespace).build());
    Connection metered = ConnectionFactory.createConnection(cluster.createClientConfiguration());
    tracker.closeAfterTest(metered);
    connection = tracker.wrapConnection(metered);
    context.getAccessPolicy().getAdministrationAllowlist().allowPeerCluster(getClusterKey());
  }

  /**
   * Call it once in a test. The first call in a JVM starts the cluster, which takes some seconds.
   * On an external cluster, this skips the test.
   */
  public static PeerCluster open(Sandbox hbase) {
    TestAssumptions.requireMiniCluster();
    return Fixtures.prepare("start its second cluster", () -> new PeerCluster(hbase));
  }

  /** Returns the address that a replication peer needs: {@code host:port:/znode}. */
  public String getClusterKey() {
    return ZKConfig.getZooKeeperClusterKey(cluster.createClientConfiguration());
  }

  /** Returns an id that the test may give to a replication peer. */
  public String getPeerId() {
    return namespace + "_peer";
  }

  /** Returns a metered connection for the code under test, which must not close it. */
  public Connection getConnection() {
    return connection;
  }

  /** Returns an Admin for the test itself: not counted, and closed with the sandbox. */
  public Admin getAdmin() {
    return admin;
  }

  /** Returns every row that the table has on this cluster now. Not counted. */
  public Rows readRows(TableName tableName) throws IOException {
    try (Table table = cluster.getConnection().getTable(tableName);
        ResultScanner scanner = table.getScanner(new Scan())) {
      return Rows.of(scanner);
    }
  }

  /** Writes to this cluster directly. Not counted. */
  public void put(TableName tableName, List<Put> puts) throws IOException {
    try (Table table = cluster.getConnection().getTable(tableName)) {
      table.put(puts);
    }
  }

  /** Removes the peers first: one whose table is gone would retry for ever. */
  private void cleanUp(Admin source) throws IOException {
    try (admin) {
      for (ReplicationPeerDescription peer :
          source.listReplicationPeers(Pattern.compile(Pattern.quote(namespace) + ".*"))) {
        source.removeReplicationPeer(peer.getPeerId());
      }
    } finally {
      cluster.getCleaner().onSandboxClosed(namespace, true);
    }
  }
}
