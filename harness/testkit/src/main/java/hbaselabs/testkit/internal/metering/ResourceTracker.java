package hbaselabs.testkit.internal.metering;

import hbaselabs.testkit.internal.diagnostics.SourceLocator;
import hbaselabs.testkit.internal.support.ClientProxy;
import java.io.Closeable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.BufferedMutator;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableBuilder;
import org.jspecify.annotations.Nullable;

/** Tracks the open connections, tables and scanners, and the source location that opened each. */
public final class ResourceTracker {
  private static final Set<Class<?>> TRACKED_TYPES =
      Set.of(
          Table.class,
          ResultScanner.class,
          Admin.class,
          BufferedMutator.class,
          RegionLocator.class);

  /** The frames that lie between the code that opens a resource and this class. */
  private static final List<String> INTERMEDIATE_PREFIXES =
      List.of(
          "java.",
          "javax.",
          "jdk.",
          "hbaselabs.testkit.internal.metering.",
          "hbaselabs.testkit.internal.support.",
          "hbaselabs.testkit.servers.Spy",
          "org.apache.hadoop.hbase.client.",
          "org.apache.hadoop.hbase.ipc.",
          // Not the whole package: AccessControlClient itself leaves an Admin open.
          "org.apache.hadoop.hbase.security.User",
          "org.apache.hadoop.hbase.trace.",
          "org.apache.hadoop.hbase.util.",
          "org.apache.hadoop.security.");

  /**
   * An open resource. Its {@code sourceLocation} is null if Hadoop or the testkit must close it.
   */
  public record OpenResource(
      Closeable resource, String typeName, @Nullable String sourceLocation) {}

  private final List<OpenResource> openResources = new ArrayList<>();
  private final Map<Connection, Connection> wrappedConnections = new ConcurrentHashMap<>();
  private int connectionCount;

  ResourceTracker() {}

  /** Wraps a connection that the caller must not close, and tracks what is opened through it. */
  public Connection wrapConnection(Connection connection) {
    return wrappedConnections.computeIfAbsent(connection, _ -> wrap(Connection.class, connection));
  }

  /** Returns how many connections the code under test has opened itself. */
  public synchronized int getConnectionCount() {
    return connectionCount;
  }

  public synchronized List<OpenResource> getOpenResources() {
    return List.copyOf(openResources);
  }

  synchronized void onOpened(String typeName, Closeable resource) {
    String sourceLocation =
        Stream.of(new Throwable().getStackTrace())
            .filter(
                frame -> INTERMEDIATE_PREFIXES.stream().noneMatch(frame.getClassName()::startsWith))
            .findFirst()
            .filter(frame -> !isHadoopOrTestkit(frame))
            .map(SourceLocator::formatFrame)
            .orElse(null);
    openResources.add(new OpenResource(resource, typeName, sourceLocation));
    if (sourceLocation != null && typeName.equals(Connection.class.getSimpleName())) {
      connectionCount++;
    }
  }

  /** Closes {@code resource} at the end of the test. Leaving it open is not a leak. */
  public synchronized void closeAfterTest(Closeable resource) {
    openResources.add(new OpenResource(resource, resource.getClass().getSimpleName(), null));
  }

  private static boolean isHadoopOrTestkit(StackTraceElement frame) {
    return frame.getClassName().startsWith("org.apache.")
        || frame.getClassName().equals("hbaselabs.testkit.Sandbox")
        || frame.getClassName().equals("hbaselabs.testkit.servers.PeerCluster");
  }

  @SuppressWarnings("ReferenceEquality") // Two instances for one table are two resources.
  synchronized void onClosed(Closeable resource) {
    openResources.removeIf(entry -> entry.resource() == resource);
  }

  void closeAll() {
    getOpenResources().reversed().forEach(entry -> IOUtils.closeQuietly(entry.resource()));
  }

  private <T> T wrap(Class<T> type, Object target) {
    return ClientProxy.create(
        type, target, (_, method, arguments) -> intercept(target, method, arguments));
  }

  private @Nullable Object intercept(Object target, Method method, Object @Nullable [] arguments)
      throws Throwable {
    if (method.getName().equals("close") && target instanceof Closeable resource) {
      if (resource instanceof Connection) {
        throw TestContext.reportFailure(
            "Your code closed the Connection that it was given.",
            "One Connection is shared by a whole application, and whoever opened it closes it. Close only the Table, Admin or scanner that you got from it.");
      }
      onClosed(resource);
    }
    Object result = ClientProxy.invoke(target, method, arguments);
    return switch (result) {
      case Connection connection -> wrapConnection(connection);
      case TableBuilder builder -> wrap(TableBuilder.class, builder);
      // A Table owns its RegionLocator.
      case RegionLocator locator when target instanceof Table -> locator;
      case Closeable resource when TRACKED_TYPES.contains(method.getReturnType()) -> {
        onOpened(method.getReturnType().getSimpleName(), resource);
        yield wrap(method.getReturnType(), resource);
      }
      case null, default -> result;
    };
  }
}
