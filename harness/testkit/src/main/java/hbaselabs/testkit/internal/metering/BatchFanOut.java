package hbaselabs.testkit.internal.metering;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MultiRequest;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;

/** Counts the RPCs that batches cost only because their regions are on several servers. */
public final class BatchFanOut {
  private final Map<ServerName, Integer> batchCountByServer = new HashMap<>();

  BatchFanOut() {}

  synchronized void recordRequest(ServerName server, Message request) {
    if (request instanceof MultiRequest) {
      batchCountByServer.merge(server, 1, Integer::sum);
    }
  }

  /**
   * A batch is at most one RPC to each server. So a single server would have received at least as
   * many as the busiest one did, and this returns the rest.
   */
  public synchronized long countExtraRpcs() {
    IntSummaryStatistics counts =
        batchCountByServer.values().stream().mapToInt(Integer::intValue).summaryStatistics();
    return counts.getSum() - Math.max(counts.getMax(), 0);
  }

  public synchronized void reset() {
    batchCountByServer.clear();
  }
}
