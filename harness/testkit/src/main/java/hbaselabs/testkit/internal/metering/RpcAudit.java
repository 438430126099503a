package hbaselabs.testkit.internal.metering;

import hbaselabs.testkit.internal.trace.RegionName;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.GetRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MultiRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MutateRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.ScanRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.HBaseProtos.RegionSpecifier;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;

/**
 * Matches the data requests that this JVM's servers receive with those that the testkit's clients
 * sent. Totals would not do, since a request can arrive after the end of the test that sent it.
 */
final class RpcAudit {
  private static final Map<Integer, Integer> PENDING_COUNTS_BY_HASH = new ConcurrentHashMap<>();
  private static volatile boolean enabled;

  private RpcAudit() {}

  static void enable() {
    enabled = true;
  }

  /** Returns whether a server runs in this JVM. */
  static boolean isEnabled() {
    return enabled;
  }

  static void recordSent(Message request) {
    if (enabled && isDataRequest(request)) {
      PENDING_COUNTS_BY_HASH.merge(request.hashCode(), 1, Integer::sum);
    }
  }

  static void recordReceived(Message request) {
    if (isDataRequest(request)) {
      PENDING_COUNTS_BY_HASH.compute(
          request.hashCode(),
          (_, count) -> {
            if (count == null) {
              TestContext.findActive().ifPresent(TestContext::recordBypassedRequest);
            }
            return count == null || count == 1 ? null : count - 1;
          });
    }
  }

  private static boolean isDataRequest(Message request) {
    return switch (request) {
      case GetRequest get -> isUserRegion(get.getRegion());
      case MutateRequest mutate -> isUserRegion(mutate.getRegion());
      case MultiRequest multi ->
          multi.getRegionActionList().stream().anyMatch(action -> isUserRegion(action.getRegion()));
      case ScanRequest scan -> !scan.hasScannerId() && isUserRegion(scan.getRegion());
      default -> false;
    };
  }

  private static boolean isUserRegion(RegionSpecifier region) {
    return !new RegionName(region.getValue()).isSystemRegion();
  }
}
