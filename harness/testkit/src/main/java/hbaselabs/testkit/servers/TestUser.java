package hbaselabs.testkit.servers;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.cluster.Configurations;
import hbaselabs.testkit.internal.cluster.TestAssumptions;
import hbaselabs.testkit.internal.metering.AccessPolicy;
import hbaselabs.testkit.internal.metering.TestContext;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.quotas.QuotaUtil;
import org.apache.hadoop.hbase.security.User;
import org.apache.hadoop.hbase.security.visibility.VisibilityClient;
import org.apache.hadoop.hbase.security.visibility.VisibilityConstants;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * An HBase user who exists for one test, and has no permission at first. The code under test may
 * set this user's quotas and label authorizations. Closing the sandbox removes them.
 */
public final class TestUser {
  private final Sandbox hbase;
  private final User user;
  private @Nullable Connection connection;

  private TestUser(Sandbox hbase, String name) {
    this.hbase = hbase;
    user = User.create(UserGroupInformation.createRemoteUser(name));
  }

  /**
   * Returns a user whose name is the sandbox's, an underscore and {@code suffix}. On an external
   * cluster, this skips the test.
   */
  public static TestUser create(Sandbox hbase, String suffix) {
    TestAssumptions.requireMiniCluster();
    TestContext context = TestContext.findActive().orElseThrow();
    AccessPolicy policy = context.getAccessPolicy();
    var created = new TestUser(hbase, policy.getSandboxName() + "_" + suffix);
    policy.getAdministrationAllowlist().allowUser(created.getName());
    context.getResourceTracker().closeAfterTest(created::cleanUp);
    return created;
  }

  public String getName() {
    return user.getShortName();
  }

  /** Returns the identity that {@code ConnectionFactory.createConnection} takes. */
  public User getUser() {
    return user;
  }

  /**
   * Returns this user's connection, for the test itself. It is not counted, and it does not retry,
   * so the test sees each rejected call. The sandbox closes it.
   */
  public synchronized Connection getConnection() throws IOException {
    if (connection == null) {
      Configuration configuration = Configurations.createForTestkitClient(hbase.configuration());
      configuration.setInt(HConstants.HBASE_CLIENT_RETRIES_NUMBER, 0);
      connection = ConnectionFactory.createConnection(configuration, user);
    }
    return connection;
  }

  private synchronized void cleanUp() throws IOException {
    Connection superuser = hbase.admin().getConnection();
    try (var _ = connection) {
      if (QuotaUtil.isQuotaEnabled(superuser.getConfiguration())) {
        QuotaUtil.deleteUserQuota(superuser, getName());
      }
      if (hbase.admin().tableExists(VisibilityConstants.LABELS_TABLE_NAME)) {
        clearAuthorizations(superuser);
      }
    }
  }

  private void clearAuthorizations(Connection superuser) throws IOException {
    try {
      String[] labels =
          VisibilityClient.getAuths(superuser, getName()).getAuthList().stream()
              .map(label -> label.toStringUtf8())
              .toArray(String[]::new);
      if (labels.length > 0) {
        VisibilityClient.clearAuths(superuser, labels, getName());
      }
    } catch (Throwable e) {
      throw new IOException("Could not clear the authorizations of " + getName(), e);
    }
  }
}
