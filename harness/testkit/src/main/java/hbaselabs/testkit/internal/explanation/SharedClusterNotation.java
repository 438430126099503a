package hbaselabs.testkit.internal.explanation;

import static hbaselabs.testkit.internal.explanation.Literals.quoteName;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.apache.hadoop.hbase.protobuf.generated.VisibilityLabelsProtos.SetAuthsRequest;
import org.apache.hadoop.hbase.protobuf.generated.VisibilityLabelsProtos.VisibilityLabelsRequest;
import org.apache.hadoop.hbase.security.access.NamespacePermission;
import org.apache.hadoop.hbase.security.access.ShadedAccessControlUtil;
import org.apache.hadoop.hbase.security.access.TablePermission;
import org.apache.hadoop.hbase.security.access.UserPermission;
import org.apache.hadoop.hbase.shaded.protobuf.ProtobufUtil;
import org.apache.hadoop.hbase.shaded.protobuf.generated.AccessControlProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.CoprocessorServiceCall;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.CoprocessorServiceRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.MasterProtos.SetQuotaRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.QuotaProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ReplicationProtos;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;
import org.jspecify.annotations.Nullable;

/** Formats a request about permissions, labels, quotas or peers as a command of HBase's shell. */
final class SharedClusterNotation {
  private SharedClusterNotation() {}

  /** Returns empty for any other request. */
  static Optional<String> format(Message request) {
    String command =
        switch (request) {
          case AccessControlProtos.GrantRequest grant -> formatGrant(grant);
          case AccessControlProtos.RevokeRequest revoke -> formatRevoke(revoke);
          case SetQuotaRequest quota when quota.hasThrottle() || quota.hasSpaceLimit() ->
              formatQuota(quota);
          case ReplicationProtos.AddReplicationPeerRequest add -> formatPeer(add);
          case ReplicationProtos.EnableReplicationPeerRequest enable ->
              "enable_peer " + quoteName(enable.getPeerId());
          case ReplicationProtos.DisableReplicationPeerRequest disable ->
              "disable_peer " + quoteName(disable.getPeerId());
          case ReplicationProtos.RemoveReplicationPeerRequest remove ->
              "remove_peer " + quoteName(remove.getPeerId());
          case CoprocessorServiceRequest endpoint
              when endpoint.getCall().getServiceName().endsWith("VisibilityLabelsService") ->
              Failable.get(() -> formatLabelCall(endpoint.getCall()));
          default -> null;
        };
    return Optional.ofNullable(command);
  }

  private static String formatGrant(AccessControlProtos.GrantRequest grant) {
    UserPermission entry = ShadedAccessControlUtil.toUserPermission(grant.getUserPermission());
    return "grant %s, %s%s%s"
        .formatted(
            quoteName(entry.getUser()),
            quoteName(formatActions(entry)),
            formatScope(entry),
            grant.getMergeExistingPermissions() ? "" : "  # replaces the earlier actions");
  }

  private static String formatRevoke(AccessControlProtos.RevokeRequest revoke) {
    UserPermission entry = ShadedAccessControlUtil.toUserPermission(revoke.getUserPermission());
    String actions = formatActions(entry);
    return "revoke %s%s%s"
        .formatted(
            quoteName(entry.getUser()),
            formatScope(entry),
            actions.isEmpty() ? "" : "  # the actions " + actions);
  }

  private static String formatActions(UserPermission entry) {
    return Stream.of(entry.getPermission().getActions())
        .map(action -> Character.toString(action.code()))
        .collect(Collectors.joining());
  }

  private static String formatScope(UserPermission entry) {
    return switch (entry.getPermission()) {
      case NamespacePermission namespace -> ", " + quoteName("@" + namespace.getNamespace());
      case TablePermission table ->
          ", "
              + Literals.quoteTable(table.getTableName())
              + (table.hasFamily() ? ", " + Literals.quote(table.getFamily()) : "")
              + (table.hasQualifier() ? ", " + Literals.quote(table.getQualifier()) : "");
      default -> "";
    };
  }

  private static String formatQuota(SetQuotaRequest quota) {
    List<String> options = new ArrayList<>();
    options.add("TYPE => " + (quota.hasThrottle() ? "THROTTLE" : "SPACE"));
    if (quota.hasUserName()) {
      options.add("USER => " + quoteName(quota.getUserName()));
    }
    if (quota.hasNamespace()) {
      options.add("NAMESPACE => " + quoteName(quota.getNamespace()));
    }
    if (quota.hasTableName()) {
      options.add(
          "TABLE => " + Literals.quoteTable(ProtobufUtil.toTableName(quota.getTableName())));
    }
    options.add(
        quota.hasThrottle()
            ? formatThrottle(quota.getThrottle())
            : formatSpaceLimit(quota.getSpaceLimit().getQuota()));
    return "set_quota " + String.join(", ", options);
  }

  private static String formatThrottle(QuotaProtos.ThrottleRequest throttle) {
    if (!throttle.hasTimedQuota()) {
      return "LIMIT => NONE";
    }
    String[] directionAndUnit = throttle.getType().name().split("_", 2);
    QuotaProtos.TimedQuota limit = throttle.getTimedQuota();
    return "THROTTLE_TYPE => %s, LIMIT => '%d%s/%s'"
        .formatted(
            directionAndUnit[0],
            limit.getSoftLimit(),
            switch (directionAndUnit[1]) {
              case "NUMBER" -> "req";
              case "SIZE" -> "B";
              default -> "CU";
            },
            switch (limit.getTimeUnit()) {
              case SECONDS -> "sec";
              case MINUTES -> "min";
              case HOURS -> "hour";
              case DAYS -> "day";
              default -> limit.getTimeUnit().name();
            });
  }

  private static String formatSpaceLimit(QuotaProtos.SpaceQuota space) {
    return space.getRemove()
        ? "LIMIT => NONE"
        : "LIMIT => '%dB', POLICY => %s"
            .formatted(space.getSoftLimit(), space.getViolationPolicy());
  }

  private static String formatPeer(ReplicationProtos.AddReplicationPeerRequest add) {
    ReplicationProtos.ReplicationPeer peer = add.getPeerConfig();
    List<String> options = new ArrayList<>();
    options.add(quoteName(add.getPeerId()));
    options.add("CLUSTER_KEY => " + quoteName(peer.getClusterkey()));
    if (add.getPeerState().getState() == ReplicationProtos.ReplicationState.State.DISABLED) {
      options.add("STATE => 'DISABLED'");
    }
    if (peer.getNamespacesCount() > 0) {
      options.add(
          "NAMESPACES => "
              + formatNames(peer.getNamespacesList().stream().map(name -> name.toStringUtf8())));
    }
    if (peer.getTableCfsCount() > 0) {
      options.add(
          peer.getTableCfsList().stream()
              .map(table ->
                  Literals.quoteTable(ProtobufUtil.toTableName(table.getTableName()))
                      + " => "
                      + formatNames(
                          table.getFamiliesList().stream().map(name -> name.toStringUtf8())))
              .collect(Collectors.joining(", ", "TABLE_CFS => {", "}")));
    }
    return "add_peer " + String.join(", ", options);
  }

  private static @Nullable String formatLabelCall(CoprocessorServiceCall call) throws IOException {
    byte[] request = call.getRequest().toByteArray();
    return switch (call.getMethodName()) {
      case "addLabels" ->
          "add_labels "
              + formatNames(
                  VisibilityLabelsRequest.parseFrom(request).getVisLabelList().stream()
                      .map(label -> label.getLabel().toStringUtf8()));
      case "setAuths" -> "set_auths " + formatAuthorizations(SetAuthsRequest.parseFrom(request));
      case "clearAuths" ->
          "clear_auths " + formatAuthorizations(SetAuthsRequest.parseFrom(request));
      default -> null;
    };
  }

  private static String formatAuthorizations(SetAuthsRequest request) {
    return quoteName(request.getUser().toStringUtf8())
        + ", "
        + formatNames(request.getAuthList().stream().map(label -> label.toStringUtf8()));
  }

  private static String formatNames(Stream<String> names) {
    return Literals.formatList(names.map(Literals::quoteName).toList());
  }
}
