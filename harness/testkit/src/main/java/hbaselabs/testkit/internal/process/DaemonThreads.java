package hbaselabs.testkit.internal.process;

import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * Starts daemon threads with the testkit's class loader. Threads inherit both, so a server that
 * starts on one neither keeps the JVM alive nor retains a test's classes.
 */
public final class DaemonThreads {
  private DaemonThreads() {}

  public static <T> Future<T> submit(String threadName, Callable<T> callable) {
    var task = new FutureTask<>(callable);
    start(threadName, task);
    return task;
  }

  public static void start(String threadName, Runnable runnable) {
    Thread thread = Thread.ofPlatform().name(threadName).daemon().unstarted(runnable);
    thread.setContextClassLoader(DaemonThreads.class.getClassLoader());
    thread.start();
  }
}
