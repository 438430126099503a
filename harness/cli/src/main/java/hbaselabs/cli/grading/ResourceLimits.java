package hbaselabs.cli.grading;

import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.testkit.internal.process.Deadline;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Kills a submission's worker when it takes more than its share of the machine, so that it cannot
 * change a neighbor's grade. It polls, since limits in the kernel need privileges or apply to a
 * whole user.
 */
final class ResourceLimits implements AutoCloseable {
  /** Room for the worker, with Hive's JVM or a job's beside it. */
  private static final long MAX_MEMORY_MEGABYTES = 2_500;

  private static final long MAX_THREADS = 2_000;
  private static final long MAX_DISK_MEGABYTES = 1_000;
  private static final Duration MAX_TIME_PER_LAB = Duration.ofMinutes(10);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(500);

  private record Worker(Process process, Path directory) {}

  private final Duration maxTime;
  private final Deadline deadline;
  private final ScheduledExecutorService poller =
      Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().daemon().factory());
  private final AtomicReference<@Nullable String> violation = new AtomicReference<>();
  private volatile @Nullable Worker worker;
  private volatile boolean timeExceeded;

  ResourceLimits(long labCount) {
    this(MAX_TIME_PER_LAB.multipliedBy(labCount));
  }

  ResourceLimits(Duration maxTime) {
    this.maxTime = maxTime;
    deadline = Deadline.after(maxTime);
    var _ =
        poller.scheduleWithFixedDelay(
            this::enforceLimits, 0, POLL_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Applies the limits to {@code process}, its descendants and its temporary {@code directory}. */
  void monitorWorker(Process process, Path directory) {
    worker = new Worker(process, directory);
  }

  boolean isTimeExceeded() {
    return timeExceeded;
  }

  /** Returns and clears the reason for which a worker was killed. */
  Optional<String> takeViolation() {
    return Optional.ofNullable(violation.getAndSet(null));
  }

  private void enforceLimits() {
    timeExceeded = deadline.isExpired();
    Worker current = worker;
    if (current != null && current.process().isAlive()) {
      findExceededLimit(current)
          .ifPresent(limit -> {
            violation.set("The submission exceeded its limit of " + limit + ".");
            ChildJvm.killTree(current.process());
          });
    }
  }

  private Optional<String> findExceededLimit(Worker current) {
    List<String> statusLines =
        Stream.concat(Stream.of(current.process().toHandle()), current.process().descendants())
            .flatMap(ResourceLimits::readStatus)
            .toList();
    if (timeExceeded) {
      return Optional.of(maxTime.toMinutes() + " minutes");
    }
    if (sumField(statusLines, "RssAnon:") >> 10 > MAX_MEMORY_MEGABYTES) {
      return Optional.of("%,d MB of memory".formatted(MAX_MEMORY_MEGABYTES));
    }
    if (sumField(statusLines, "Threads:") > MAX_THREADS) {
      return Optional.of("%,d threads and processes".formatted(MAX_THREADS));
    }
    if (sumFileSizes(current.directory()) >> 20 > MAX_DISK_MEGABYTES) {
      return Optional.of("%,d MB of temporary disk".formatted(MAX_DISK_MEGABYTES));
    }
    return Optional.empty();
  }

  /** Returns no lines if the process has exited, or the system is not Linux. */
  private static Stream<String> readStatus(ProcessHandle process) {
    try {
      return Files.readAllLines(
          Path.of("/proc", String.valueOf(process.pid()), "status"), StandardCharsets.ISO_8859_1)
          .stream();
    } catch (IOException _) {
      return Stream.empty();
    }
  }

  private static long sumField(List<String> statusLines, String field) {
    return statusLines.stream()
        .filter(line -> line.startsWith(field))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  /** Follows no link, and skips the files that the worker deletes meanwhile. */
  private static long sumFileSizes(Path directory) {
    var byteCount = new AtomicLong();
    try {
      Files.walkFileTree(
          directory,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              byteCount.addAndGet(attributes.size());
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException error) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException _) {
      // The next poll counts again.
    }
    return byteCount.get();
  }

  @Override
  public void close() {
    poller.shutdownNow();
  }
}
