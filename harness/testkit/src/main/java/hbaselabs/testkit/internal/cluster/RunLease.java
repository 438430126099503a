package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.process.DaemonThreads;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Shows other runs on an external cluster that this one is alive, and deletes the data of dead
 * ones.
 *
 * <p>A run renews a lease file on HDFS, and holds the lock of a local file. It is dead if that lock
 * is free, or if its lease is older than {@link #EXPIRY}. A ZooKeeper session or an HDFS write
 * lease would not do: they also expire while a live run is suspended, or stopped at a breakpoint.
 */
final class RunLease {
  static final Duration EXPIRY = Duration.ofDays(7);

  private static final Duration RENEWAL_INTERVAL = Duration.ofMinutes(10);
  private static final String SUFFIX = "lease";
  private static final Pattern NAME_PATTERN = Pattern.compile("lab_\\p{XDigit}{10}_" + SUFFIX);
  private static final Logger LOG = LoggerFactory.getLogger(RunLease.class);

  /** From the environment, since {@code java.io.tmpdir} is private to each run. */
  private static final String LOCK_DIRECTORY =
      Stream.of("TMPDIR", "TEMP")
          .map(System::getenv)
          .filter(Objects::nonNull)
          .findFirst()
          .orElse("/tmp");

  private final FileSystem fileSystem;
  private final String runPrefix;
  private final Path leaseFile;
  private final RunDeleter deleter;
  private final FileChannel lockChannel;
  private boolean held;

  /** Deletes all that a run has on the cluster. Its lease file goes last, and only on success. */
  interface RunDeleter {
    void deleteRun(String runPrefix);
  }

  /** Acquires the lease. Call it before the run creates anything. */
  RunLease(FileSystem fileSystem, String runPrefix, RunDeleter deleter) throws IOException {
    this.fileSystem = fileSystem;
    this.runPrefix = runPrefix;
    this.deleter = deleter;
    leaseFile = getLeaseFile(runPrefix);
    // Locked first: another run looks for the lock as soon as the lease file exists.
    lockChannel =
        FileChannel.open(
            getLockFile(runPrefix), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    var _ = lockChannel.lock();
    try {
      fileSystem.create(leaseFile).close();
      held = true;
    } catch (AccessControlException e) {
      // Most labs need no right to write to HDFS. No other run deletes a run that has no lease.
      LOG.warn("If this run is killed, drop the namespaces {}* by hand", runPrefix, e);
    }
    DaemonThreads.start("run-lease", this::renewPeriodically);
  }

  static Path getLeaseFile(String runPrefix) {
    return SandboxCleaner.getDirectory(runPrefix + SUFFIX);
  }

  static java.nio.file.Path getLockFile(String runPrefix) {
    return java.nio.file.Path.of(LOCK_DIRECTORY, runPrefix + "lock");
  }

  private void renewPeriodically() {
    while (true) {
      LockSupport.parkNanos(RENEWAL_INTERVAL.toNanos());
      try {
        renew();
      } catch (IOException e) {
        LOG.warn("Could not renew {}", leaseFile, e);
      }
    }
  }

  /** Throws if the lease is lost, and with it this run's tables. */
  synchronized void renew() throws IOException {
    if (held) {
      if (!fileSystem.exists(leaseFile)) {
        throw new FileNotFoundException(
            "%s was deleted, as happens to a run that is suspended for %d days. Start it again."
                .formatted(leaseFile, EXPIRY.toDays()));
      }
      // Unlike setTimes, this takes the time from the NameNode's clock.
      fileSystem.create(leaseFile).close();
    }
  }

  /** Deletes the data of the same user's dead runs. Logs a failure, which a later run retries. */
  void deleteDeadRuns() {
    try {
      FileStatus ownLease = fileSystem.getFileStatus(leaseFile);
      for (FileStatus lease : fileSystem.globStatus(getLeaseFile("lab_*_"))) {
        String name = lease.getPath().getName();
        // On POSIX, closing a second channel to this run's lock file would release the lock.
        if (NAME_PATTERN.matcher(name).matches()
            && !name.equals(leaseFile.getName())
            && lease.getOwner().equals(ownLease.getOwner())) {
          long ageMillis = ownLease.getModificationTime() - lease.getModificationTime();
          deleteIfDead(name.replace(SUFFIX, ""), ageMillis > EXPIRY.toMillis());
        }
      }
    } catch (IOException e) {
      LOG.warn("Could not delete the data of dead runs", e);
    }
  }

  private void deleteIfDead(String otherPrefix, boolean expired) throws IOException {
    try (var channel = FileChannel.open(getLockFile(otherPrefix), StandardOpenOption.WRITE)) {
      // Holding the lock also keeps a third run from deleting the same tables.
      if (channel.tryLock() != null) {
        deleter.deleteRun(otherPrefix);
      }
    } catch (NoSuchFileException | AccessDeniedException _) {
      // The run is on another machine, or belongs to another local user.
      if (expired) {
        deleter.deleteRun(otherPrefix);
      }
    }
    deleteUnusedLockFile(otherPrefix);
  }

  /** Deletes this run's data. What cannot be deleted keeps its lease, for a later run. */
  void release() {
    synchronized (this) {
      held = false;
    }
    try {
      try (lockChannel) {
        deleter.deleteRun(runPrefix);
      }
      deleteUnusedLockFile(runPrefix);
    } catch (IOException e) {
      LOG.warn("Could not delete {}*", runPrefix, e);
    }
  }

  private void deleteUnusedLockFile(String prefix) throws IOException {
    if (!fileSystem.exists(getLeaseFile(prefix))) {
      Files.deleteIfExists(getLockFile(prefix));
    }
  }
}
