package hbaselabs.testkit.internal.metering;

import hbaselabs.testkit.internal.config.TestkitOptions;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.DoNotRetryIOException;
import org.apache.hadoop.hbase.protobuf.generated.VisibilityLabelsProtos.SetAuthsRequest;
import org.apache.hadoop.hbase.protobuf.generated.VisibilityLabelsProtos.VisibilityLabel;
import org.apache.hadoop.hbase.protobuf.generated.VisibilityLabelsProtos.VisibilityLabelsRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.AccessControlProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.CoprocessorServiceCall;
import org.apache.hadoop.hbase.shaded.protobuf.generated.HBaseProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.MasterProtos.SetQuotaRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ReplicationProtos.ReplicationPeer;
import org.jspecify.annotations.Nullable;

/**
 * Allows the grants, quotas, labels and replication peers that concern only the sandbox. HBase
 * stores them outside the sandbox's namespace, so none is allowed on an external cluster.
 */
public final class AdministrationAllowlist {
  private static final String NAME_CHECK =
      "Check: Does the code use the whole name that it was given?";

  private final String sandboxName;
  private final Set<String> users = ConcurrentHashMap.newKeySet();
  private volatile @Nullable String peerClusterKey;

  AdministrationAllowlist(String sandboxName) {
    this.sandboxName = sandboxName;
  }

  /** Allows quotas and authorizations for {@code user}. The caller removes them after the test. */
  public void allowUser(String user) {
    users.add(user);
  }

  /** Allows peers that have {@code clusterKey}. The caller removes them after the test. */
  public void allowPeerCluster(String clusterKey) {
    peerClusterKey = clusterKey;
  }

  /** HBase deletes a permission together with its table or namespace. */
  void checkPermission(String method, AccessControlProtos.Permission permission)
      throws IOException {
    checkMiniCluster(method);
    switch (permission.getType()) {
      case Global ->
          throw reject(
              method + " of a global permission rejected: it would apply to every table.",
              "Cause: A permission that names no namespace and no table is global.");
      case Namespace ->
          checkName(
              method,
              "namespace",
              permission.getNamespacePermission().getNamespaceName().toStringUtf8());
      case Table -> checkTable(method, permission.getTablePermission().getTableName());
    }
  }

  /** HBase deletes the quota of a table or a namespace together with it. */
  void checkQuota(String method, SetQuotaRequest quota) throws IOException {
    checkMiniCluster(method);
    if (quota.hasRegionServer() || quota.hasUserGroup()) {
      throw reject(
          method + " on a region server or a group rejected: it would apply to other tests.",
          "Check: Does the quota name the user, the table or the namespace that it is for?");
    }
    if (quota.hasUserName()) {
      checkUser(method, quota.getUserName());
    }
    if (quota.hasNamespace()) {
      checkName(method, "namespace", quota.getNamespace());
    }
    if (quota.hasTableName()) {
      checkTable(method, quota.getTableName());
    }
  }

  /** HBase cannot delete a label. One that has the sandbox's prefix is never used again. */
  void checkLabelCall(CoprocessorServiceCall call) throws IOException {
    String method = call.getMethodName();
    checkMiniCluster(method);
    byte[] request = call.getRequest().toByteArray();
    switch (method) {
      case "addLabels" -> {
        for (VisibilityLabel label : VisibilityLabelsRequest.parseFrom(request).getVisLabelList()) {
          checkName(method, "label", label.getLabel().toStringUtf8());
        }
      }
      case "setAuths", "clearAuths" ->
          checkUser(method, SetAuthsRequest.parseFrom(request).getUser().toStringUtf8());
      default -> throw reject(method + " on table 'hbase:labels' rejected.", null);
    }
  }

  void checkPeerId(String method, String peerId) throws IOException {
    checkMiniCluster(method);
    checkName(method, "peer", peerId);
  }

  void checkPeer(String method, String peerId, ReplicationPeer peer) throws IOException {
    checkPeerId(method, peerId);
    if (!peer.getClusterkey().equals(peerClusterKey)) {
      throw reject(
          "%s to '%s' rejected: that is not this test's second cluster."
              .formatted(method, peer.getClusterkey()),
          "Check: Does the peer have the cluster key that the code was given?");
    }
    // Either can send the edits to another address than the cluster key's.
    if (!peer.getReplicationEndpointImpl().isEmpty() || peer.getConfigurationCount() > 0) {
      throw reject(
          method + " rejected: a test's peer may have no endpoint class and no configuration.",
          null);
    }
    if (peer.getReplicateAll()) {
      throw reject(
          method + " rejected: the peer would replicate the tables of every namespace.",
          "Cause: The peer's replicateAllUserTables is true, which is its default. Set it to false, and list what to replicate.");
    }
    List<String> namespaces =
        Stream.concat(
                peer.getNamespacesList().stream(),
                peer.getTableCfsList().stream().map(table -> table.getTableName().getNamespace()))
            .map(namespace -> namespace.toStringUtf8())
            .toList();
    for (String namespace : namespaces) {
      checkName(method, "namespace", namespace);
    }
  }

  private void checkUser(String method, String user) throws IOException {
    if (!users.contains(user)) {
      throw reject(
          "%s for user '%s' rejected: that is not a user of this test.".formatted(method, user),
          NAME_CHECK);
    }
  }

  private void checkTable(String method, HBaseProtos.TableName table) throws IOException {
    checkName(
        method,
        "table",
        table.getNamespace().toStringUtf8() + ":" + table.getQualifier().toStringUtf8());
  }

  private void checkName(String method, String kind, String name) throws IOException {
    if (!name.startsWith(sandboxName)) {
      throw reject(
          "%s on %s '%s' rejected: this test's names begin with '%s'."
              .formatted(method, kind, name, sandboxName),
          NAME_CHECK);
    }
  }

  private static void checkMiniCluster(String method) throws IOException {
    if (TestkitOptions.get().usesExternalCluster()) {
      throw reject(method + " rejected: it is allowed only on the mini-cluster.", null);
    }
  }

  private static DoNotRetryIOException reject(String message, @Nullable String diagnosis) {
    return new DoNotRetryIOException(TestContext.reportFailure(message, diagnosis));
  }
}
