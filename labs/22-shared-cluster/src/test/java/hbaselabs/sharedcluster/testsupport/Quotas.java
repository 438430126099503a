package hbaselabs.sharedcluster.testsupport;

import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.quotas.QuotaFilter;
import org.apache.hadoop.hbase.quotas.QuotaSettings;

/** Reads the quotas that the master has stored. */
public final class Quotas {
  private Quotas() {}

  /** Returns the quotas on this test's namespace, tables and users. */
  public static List<QuotaSettings> list(Sandbox hbase) throws IOException {
    String prefix = hbase.namespace();
    return hbase.admin().getQuota(new QuotaFilter()).stream()
        .filter(quota -> formatSubject(quota).contains(prefix))
        .toList();
  }

  /** Returns a text such as {@code user alice on table team:orders}. */
  public static String formatSubject(QuotaSettings quota) {
    String scope =
        quota.getTableName() != null
            ? "table " + quota.getTableName()
            : quota.getNamespace() != null ? "namespace " + quota.getNamespace() : "every table";
    return (quota.getUserName() == null ? "every user" : "user " + quota.getUserName())
        + " on "
        + scope;
  }
}
