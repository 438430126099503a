package hbaselabs.cli.io;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.LockSupport;

/** Closes the resources that are still open when the JVM shuts down, the newest first. */
public final class ShutdownCleanup {
  private static final Deque<Resource> OPEN_RESOURCES = new ConcurrentLinkedDeque<>();
  private static volatile boolean shuttingDown;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(ShutdownCleanup::closeAll));
  }

  /** A resource that may be closed twice, and from any thread. */
  public interface Resource extends AutoCloseable {
    @Override
    void close();
  }

  private ShutdownCleanup() {}

  public static void register(Resource resource) {
    OPEN_RESOURCES.push(resource);
  }

  public static void unregister(Resource resource) {
    OPEN_RESOURCES.remove(resource);
  }

  /**
   * Never returns once shutdown has begun, so the caller cannot mistake the cleanup for a failure.
   */
  public static void blockIfShuttingDown() {
    while (shuttingDown) {
      LockSupport.park();
    }
  }

  private static void closeAll() {
    shuttingDown = true;
    for (Resource resource = OPEN_RESOURCES.poll();
        resource != null;
        resource = OPEN_RESOURCES.poll()) {
      resource.close();
    }
  }
}
