package hbaselabs.cli.execution;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;

/**
 * Runs jobs concurrently, one for each worker that the machine can hold.
 *
 * <p>{@code Gatherers.mapConcurrent} does not fit. It starts no new job while the oldest one runs,
 * and its virtual threads have no fixed carrier, whose exit would kill a bubblewrap sandbox.
 */
public final class WorkerPool {
  static final long MEGABYTES_PER_WORKER = 1_500;

  /** Processes one input. */
  public interface Job<T, R> {
    /** No two concurrent calls get the same {@code workerIndex}, which counts from 0. */
    R run(int workerIndex, T input) throws IOException, InterruptedException;
  }

  /** A job with no input or result. */
  public interface Action {
    void run() throws IOException, InterruptedException;
  }

  private WorkerPool() {}

  static long getTotalMemoryMegabytes() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize()
        >> 20;
  }

  /** Returns the number of workers that this machine's memory and processors allow. */
  public static int getMaxWorkerCount() {
    return Math.clamp(
        getTotalMemoryMegabytes() / MEGABYTES_PER_WORKER,
        1,
        Runtime.getRuntime().availableProcessors());
  }

  /**
   * Returns the results in the order of {@code inputs}. An exception cancels the remaining jobs.
   */
  public static <T, R> List<R> runJobs(List<T> inputs, int workerCount, Job<T, R> job)
      throws IOException, InterruptedException {
    BlockingQueue<Integer> idleIndexes =
        new LinkedBlockingQueue<>(IntStream.range(0, workerCount).boxed().toList());
    try (ExecutorService executor = Executors.newFixedThreadPool(workerCount)) {
      List<Future<R>> futures = new ArrayList<>();
      for (T input : inputs) {
        futures.add(
            executor.submit(() -> {
              int workerIndex = idleIndexes.take();
              try {
                return job.run(workerIndex, input);
              } finally {
                idleIndexes.add(workerIndex);
              }
            }));
      }
      try {
        return awaitResults(futures);
      } finally {
        executor.shutdownNow();
      }
    }
  }

  /** Starts the actions in order, on as many workers as the machine allows. */
  public static void runActions(List<Action> actions) throws IOException, InterruptedException {
    var _ =
        runJobs(
            actions,
            getMaxWorkerCount(),
            (_, action) -> {
              action.run();
              return action;
            });
  }

  private static <R> List<R> awaitResults(List<Future<R>> futures)
      throws IOException, InterruptedException {
    List<R> results = new ArrayList<>();
    try {
      for (Future<R> future : futures) {
        results.add(future.get());
      }
      return results;
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case IOException io -> throw io;
        case RuntimeException unchecked -> throw unchecked;
        case null, default -> throw new IllegalStateException(e);
      }
    }
  }
}
