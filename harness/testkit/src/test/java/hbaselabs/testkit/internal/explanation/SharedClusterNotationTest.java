package hbaselabs.testkit.internal.explanation;

import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.quotas.QuotaSettings;
import org.apache.hadoop.hbase.quotas.QuotaSettingsFactory;
import org.apache.hadoop.hbase.quotas.SpaceViolationPolicy;
import org.apache.hadoop.hbase.quotas.ThrottleType;
import org.apache.hadoop.hbase.replication.ReplicationPeerConfig;
import org.apache.hadoop.hbase.security.access.Permission;
import org.apache.hadoop.hbase.security.access.Permission.Action;
import org.apache.hadoop.hbase.security.access.ShadedAccessControlUtil;
import org.apache.hadoop.hbase.security.access.UserPermission;
import org.apache.hadoop.hbase.shaded.protobuf.RequestConverter;
import org.junit.jupiter.api.Test;

class SharedClusterNotationTest {
  private static final TableName TABLE = TableName.valueOf("t");

  @Test
  void formatsGrantAndRevoke() {
    var onFamily =
        new UserPermission(
            "ana",
            Permission.newBuilder(TABLE)
                .withFamily(key("f"))
                .withActions(Action.READ, Action.WRITE)
                .build());
    var onNamespace = new UserPermission("ana", Permission.newBuilder("team").build());

    assertThat(
            SharedClusterNotation.format(
                ShadedAccessControlUtil.buildGrantRequest(onFamily, false)))
        .contains("grant 'ana', 'RW', 't', 'f'  # replaces the earlier actions");
    assertThat(
            SharedClusterNotation.format(ShadedAccessControlUtil.buildRevokeRequest(onNamespace)))
        .contains("revoke 'ana', '@team'");
  }

  @Test
  void formatsQuotas() {
    assertThat(
            formatQuota(
                QuotaSettingsFactory.throttleUser(
                    "ana", TABLE, ThrottleType.WRITE_NUMBER, 5, TimeUnit.DAYS)))
        .isEqualTo(
            "set_quota TYPE => THROTTLE, USER => 'ana', TABLE => 't', THROTTLE_TYPE => WRITE, LIMIT => '5req/day'");
    assertThat(
            formatQuota(
                QuotaSettingsFactory.limitTableSpace(TABLE, 900, SpaceViolationPolicy.NO_INSERTS)))
        .isEqualTo("set_quota TYPE => SPACE, TABLE => 't', LIMIT => '900B', POLICY => NO_INSERTS");
    assertThat(formatQuota(QuotaSettingsFactory.unthrottleNamespace("team")))
        .isEqualTo("set_quota TYPE => THROTTLE, NAMESPACE => 'team', LIMIT => NONE");
  }

  @Test
  void formatsPeer() {
    ReplicationPeerConfig config =
        ReplicationPeerConfig.newBuilder()
            .setClusterKey("zk:2181:/hbase")
            .setReplicateAllUserTables(false)
            .setTableCFsMap(Map.of(TABLE, List.of("f")))
            .build();

    assertThat(
            SharedClusterNotation.format(
                RequestConverter.buildAddReplicationPeerRequest("1", config, false)))
        .contains(
            "add_peer '1', CLUSTER_KEY => 'zk:2181:/hbase', STATE => 'DISABLED', TABLE_CFS => {'t' => ['f']}");
  }

  private static String formatQuota(QuotaSettings quota) {
    return SharedClusterNotation.format(QuotaSettings.buildSetQuotaRequestProto(quota))
        .orElseThrow();
  }
}
