package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.process.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.apache.hadoop.hbase.MiniHBaseCluster;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.coprocessor.CoprocessorHost;

/** The system tables that the master's coprocessors create after it reports that it is ready. */
final class SecurityTables {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);
  private static final Map<String, String> TABLES_BY_COPROCESSOR =
      Map.of("AccessController", "hbase:acl", "VisibilityController", "hbase:labels");

  private SecurityTables() {}

  /** Returns when the table of each configured coprocessor is online. */
  static void awaitOnline(MiniHBaseCluster hbase) throws IOException {
    String coprocessors =
        hbase.getConfiguration().get(CoprocessorHost.MASTER_COPROCESSOR_CONF_KEY, "");
    for (var entry : TABLES_BY_COPROCESSOR.entrySet()) {
      if (coprocessors.contains(entry.getKey())) {
        awaitOnline(hbase, TableName.valueOf(entry.getValue()));
      }
    }
  }

  private static void awaitOnline(MiniHBaseCluster hbase, TableName table) throws IOException {
    if (!Deadline.after(TIMEOUT)
        .pollUntil(() ->
            !hbase.getRegions(table).isEmpty()
                && hbase.getMaster().getMasterProcedureExecutor().getActiveProcIds().isEmpty())) {
      throw new IOException(
          "Timed out after %d s waiting for table %s".formatted(TIMEOUT.toSeconds(), table));
    }
  }
}
