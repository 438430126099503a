package hbaselabs.testkit.internal.metering;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.hbase.DoNotRetryIOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.SnapshotDescription;
import org.apache.hadoop.hbase.security.visibility.VisibilityConstants;
import org.apache.hadoop.hbase.shaded.protobuf.ProtobufUtil;
import org.apache.hadoop.hbase.shaded.protobuf.generated.AccessControlProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.Action;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.CoprocessorServiceCall;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.CoprocessorServiceRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MultiRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MutateRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.RegionAction;
import org.apache.hadoop.hbase.shaded.protobuf.generated.HBaseProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.HBaseProtos.RegionSpecifier;
import org.apache.hadoop.hbase.shaded.protobuf.generated.MasterProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ReplicationProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.SnapshotProtos;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;

/**
 * Allows the RPCs that only read, and those that modify only the sandbox. Rejects every other RPC.
 */
public final class HBaseAllowlist {
  /** Besides reads: Balance and RollWALWriter, which the servers also run on a schedule. */
  private static final Pattern UNRESTRICTED_METHODS =
      Pattern.compile("(?i)(Get|List|Is|Has).*|Scan|Balance|RollWALWriter");

  /** These change no row and no schema, so they may also name a read-only fixture. */
  private static final Pattern MAINTENANCE_METHODS =
      Pattern.compile("(Flush|Compact)(Region|Table)|ClearRegionBlockCache");

  /** These modify only the tables and regions that their request names. */
  private static final Pattern TABLE_METHODS =
      Pattern.compile(
          "(Create|Delete|Disable|Enable|[Tt]runcate|Modify)Table|(Add|Delete|Modify)Column"
              + "|(Move|Assign|Unassign|Offline|Split|Truncate)Region|MergeTableRegions|BulkLoadHFile|(Prepare|Cleanup)BulkLoad");

  private final String sandboxName;
  private final String runPrefix;
  private final Admin admin;
  private final AdministrationAllowlist administration;
  private final Set<String> createdSnapshots = ConcurrentHashMap.newKeySet();

  HBaseAllowlist(
      String sandboxName, String runPrefix, Admin admin, AdministrationAllowlist administration) {
    this.sandboxName = sandboxName;
    this.runPrefix = runPrefix;
    this.admin = admin;
    this.administration = administration;
  }

  /** Throws unless the code under test may write to {@code table}. */
  public void checkWrite(String table) throws IOException {
    if (!table.startsWith(sandboxName)) {
      throw reject("Write to table '%s'".formatted(table));
    }
  }

  void checkRequest(String method, Message request) throws IOException {
    if (UNRESTRICTED_METHODS.matcher(method).matches()) {
      return;
    }
    switch (request) {
      case MutateRequest mutate -> checkWrite(resolveTable(mutate.getRegion()));
      case MultiRequest multi -> checkBatch(multi);
      case CoprocessorServiceRequest call -> checkEndpointCall(call.getRegion(), call.getCall());
      case MasterProtos.CreateNamespaceRequest create ->
          checkNamespace(method, create.getNamespaceDescriptor().getName().toStringUtf8());
      case MasterProtos.ModifyNamespaceRequest modify ->
          checkNamespace(method, modify.getNamespaceDescriptor().getName().toStringUtf8());
      case MasterProtos.DeleteNamespaceRequest delete ->
          checkNamespace(method, delete.getNamespaceName());
      case MasterProtos.SnapshotRequest take -> checkSnapshotCreation(take.getSnapshot());
      case MasterProtos.DeleteSnapshotRequest delete ->
          checkSnapshotDeletion(delete.getSnapshot().getName());
      case MasterProtos.RestoreSnapshotRequest restore ->
          checkTable(method, restore.getSnapshot().getTable(), sandboxName);
      case MasterProtos.ExecProcedureRequest run
          when run.getProcedure().getSignature().equals("flush-table-proc") ->
          checkTable("FlushTable", run.getProcedure().getInstance(), runPrefix);
      case AccessControlProtos.GrantRequest grant ->
          administration.checkPermission(method, grant.getUserPermission().getPermission());
      case AccessControlProtos.RevokeRequest revoke ->
          administration.checkPermission(method, revoke.getUserPermission().getPermission());
      case MasterProtos.SetQuotaRequest quota -> administration.checkQuota(method, quota);
      case ReplicationProtos.AddReplicationPeerRequest add ->
          administration.checkPeer(method, add.getPeerId(), add.getPeerConfig());
      case ReplicationProtos.UpdateReplicationPeerConfigRequest update ->
          administration.checkPeer(method, update.getPeerId(), update.getPeerConfig());
      case ReplicationProtos.EnableReplicationPeerRequest enable ->
          administration.checkPeerId(method, enable.getPeerId());
      case ReplicationProtos.DisableReplicationPeerRequest disable ->
          administration.checkPeerId(method, disable.getPeerId());
      case ReplicationProtos.RemoveReplicationPeerRequest remove ->
          administration.checkPeerId(method, remove.getPeerId());
      default -> checkTableRequest(method, request);
    }
  }

  private void checkBatch(MultiRequest multi) throws IOException {
    for (RegionAction regionAction : multi.getRegionActionList()) {
      for (Action action : regionAction.getActionList()) {
        if (action.hasServiceCall()) {
          checkEndpointCall(regionAction.getRegion(), action.getServiceCall());
        } else if (action.hasMutation()) {
          checkWrite(resolveTable(regionAction.getRegion()));
        }
      }
    }
  }

  /**
   * An endpoint can write, unless its method is a getter, as those of the aggregation endpoint are.
   */
  private void checkEndpointCall(RegionSpecifier region, CoprocessorServiceCall call)
      throws IOException {
    if (UNRESTRICTED_METHODS.matcher(call.getMethodName()).matches()) {
      return;
    }
    String table = resolveTable(region);
    if (table.equals(VisibilityConstants.LABELS_TABLE_NAME.getNameAsString())) {
      administration.checkLabelCall(call);
    } else {
      checkTable(call.getMethodName(), table, sandboxName);
    }
  }

  private void checkSnapshotCreation(SnapshotProtos.SnapshotDescription snapshot)
      throws IOException {
    checkTable("Snapshot", snapshot.getTable(), runPrefix);
    // The request fails if the name is taken, and must not make that snapshot deletable.
    if (findSnapshot(snapshot.getName()).isEmpty()) {
      createdSnapshots.add(snapshot.getName());
    }
  }

  /**
   * Deleting a snapshot that does not exist is allowed, so that the caller gets HBase's own error.
   */
  private void checkSnapshotDeletion(String name) throws IOException {
    String allowedPrefix = createdSnapshots.contains(name) ? runPrefix : sandboxName;
    if (findSnapshot(name)
        .filter(snapshot -> !snapshot.getTableNameAsString().startsWith(allowedPrefix))
        .isPresent()) {
      throw reject("DeleteSnapshot of '%s'".formatted(name));
    }
  }

  private Optional<SnapshotDescription> findSnapshot(String name) throws IOException {
    return admin.listSnapshots().stream()
        .filter(snapshot -> snapshot.getName().equals(name))
        .findFirst();
  }

  private void checkTableRequest(String method, Message request) throws IOException {
    boolean maintenance = MAINTENANCE_METHODS.matcher(method).matches();
    if (!maintenance && !TABLE_METHODS.matcher(method).matches()) {
      throw reject(method + ", which affects the whole cluster,");
    }
    for (String table : findTables(request)) {
      checkTable(method, table, maintenance ? runPrefix : sandboxName);
    }
  }

  /** Returns the table of each table name and region in a protobuf value, at any depth. */
  private List<String> findTables(Object value) throws IOException {
    List<String> tables = new ArrayList<>();
    switch (value) {
      case HBaseProtos.TableName name ->
          tables.add(ProtobufUtil.toTableName(name).getNameAsString());
      case RegionSpecifier region -> tables.add(resolveTable(region));
      case Message message -> tables.addAll(findTables(message.getAllFields().values()));
      case Collection<?> elements -> {
        for (Object element : elements) {
          tables.addAll(findTables(element));
        }
      }
      default -> {}
    }
    return tables;
  }

  /**
   * A full region name starts with its table. An encoded one is looked up among this run's regions.
   */
  private String resolveTable(RegionSpecifier region) throws IOException {
    String name = region.getValue().toStringUtf8();
    if (name.contains(",")) {
      return StringUtils.substringBefore(name, ',');
    }
    for (TableName table : admin.listTableNames(Pattern.compile(Pattern.quote(runPrefix) + ".*"))) {
      if (admin.getRegions(table).stream()
          .anyMatch(candidate -> candidate.getEncodedName().equals(name))) {
        return table.getNameAsString();
      }
    }
    return "(region " + name + ")";
  }

  private void checkTable(String method, String table, String allowedPrefix) throws IOException {
    if (!table.startsWith(allowedPrefix)) {
      throw reject("%s on table '%s'".formatted(method, table));
    }
  }

  private void checkNamespace(String method, String namespace) throws IOException {
    if (!namespace.startsWith(sandboxName)) {
      throw reject("%s on '%s'".formatted(method, namespace));
    }
  }

  private DoNotRetryIOException reject(String operation) {
    return new DoNotRetryIOException(
        TestContext.reportFailure(
            "%s rejected: only namespace '%s' is writable.".formatted(operation, sandboxName),
            "Your code may change nothing outside this test's namespace. Use the name that it was given, namespace included."));
  }
}
