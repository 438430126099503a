package hbaselabs.testkit.internal.hive;

import hbaselabs.testkit.internal.cluster.Configurations;
import hbaselabs.testkit.internal.cluster.SandboxCleaner;
import hbaselabs.testkit.internal.metering.AccessPolicy;
import hbaselabs.testkit.internal.metering.TestContext;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.jspecify.annotations.Nullable;

/** Applies the test's access policy inside Hive's JVM, where a script can name any HDFS path. */
final class SessionGuard {
  private @Nullable Connection connection;

  void activate(HiveMessage.StartSession session) throws IOException {
    TestContext.findActive().ifPresent(TestContext::close);
    var configuration = new Configuration(false);
    session.properties().forEach(configuration::set);
    if (connection == null) {
      connection =
          ConnectionFactory.createConnection(Configurations.withoutMetering(configuration));
    }
    var _ =
        TestContext.activate(
            new AccessPolicy(
                configuration,
                session.sandboxName(),
                SandboxCleaner.getDirectory(session.sandboxName()),
                session.runPrefix(),
                connection.getAdmin()));
  }

  /** Adds the scratch paths, and any rejection since the last reply, which Hive may have hidden. */
  HiveMessage.Reply amendReply(HiveMessage.Reply reply) {
    TestContext context = TestContext.findActive().orElse(null);
    if (context == null) {
      return reply;
    }
    List<Throwable> rejections = context.drainFatalErrors();
    return new HiveMessage.Reply(
        reply.rows(),
        rejections.isEmpty() ? reply.error() : rejections.getFirst().getMessage(),
        context.getAccessPolicy().getHdfsAllowlist().getScratchPaths().stream()
            .map(Object::toString)
            .toList());
  }
}
