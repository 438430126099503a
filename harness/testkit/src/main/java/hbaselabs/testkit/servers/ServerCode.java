package hbaselabs.testkit.servers;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.diagnostics.StackFrames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.hbase.Coprocessor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.CoprocessorDescriptor;
import org.apache.hadoop.hbase.client.CoprocessorDescriptorBuilder;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.coprocessor.CoprocessorHost;
import org.apache.hadoop.hbase.filter.Filter;

/**
 * Runs the code under test inside the region server. It is always loaded from a new jar on HDFS, so
 * it is never stale, and shares no static field with the test.
 */
public final class ServerCode {

  /** Calls that reach code in the server. */
  public interface Calls<T> {
    T make() throws IOException;
  }

  private ServerCode() {}

  /**
   * Returns a descriptor builder for a table from which HBase removes a coprocessor that throws. By
   * default, it would abort the region server.
   */
  public static TableDescriptorBuilder forgivingTable(TableName name) {
    return TableDescriptorBuilder.newBuilder(name)
        .setValue(CoprocessorHost.ABORT_ON_ERROR_KEY, "false");
  }

  /**
   * Uploads a new jar of this coprocessor to the sandbox's directory, and returns its descriptor.
   */
  public static CoprocessorDescriptor coprocessor(Sandbox hbase, Class<?> type) throws IOException {
    return CoprocessorDescriptorBuilder.newBuilder(type.getName())
        .setJarPath(Jars.upload(hbase, type).toString())
        .setPriority(Coprocessor.PRIORITY_USER)
        .build();
  }

  /** Deploys a filter's class. The returned function wraps an instance for use in a Scan or Get. */
  public static UnaryOperator<Filter> filter(Sandbox hbase, Class<? extends Filter> type)
      throws IOException {
    String jar = Jars.upload(hbase, type).toString();
    return filter -> HostedFilter.of(jar, filter);
  }

  /**
   * Makes calls that should succeed. If one fails because the code in the server threw, the student
   * sees that exception and its line, not the client library's report of it.
   */
  public static <T> T call(Calls<T> calls) {
    try {
      return calls.make();
    } catch (IOException | UncheckedIOException e) {
      throw toAssertionError(e);
    }
  }

  /**
   * A logged exception takes precedence over an AssertionError. A hook's IOException is not logged,
   * but sent as text.
   */
  private static AssertionError toAssertionError(Exception reported) {
    String summary = ExceptionUtils.getRootCauseMessage(reported).lines().findFirst().orElse("");
    var failure =
        new AssertionError(
            "A call that should succeed failed: "
                + StringUtils.abbreviate(
                    summary.replaceAll("Remote\\w*Exception: |org\\.apache\\.[a-z.]+", ""), 300));
    failure.setStackTrace(StackFrames.parse(ExceptionUtils.getStackTrace(reported)));
    return failure;
  }
}
