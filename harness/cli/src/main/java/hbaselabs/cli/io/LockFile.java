package hbaselabs.cli.io;

import hbaselabs.testkit.internal.process.Deadline;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** An exclusive lock between processes, which the operating system releases if its owner dies. */
public final class LockFile implements Closeable {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final Duration RETRY_INTERVAL = Duration.ofMillis(10);

  private final FileChannel channel;

  private LockFile(FileChannel channel) {
    this.channel = channel;
  }

  public static LockFile acquire(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    var channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      Deadline deadline = Deadline.after(TIMEOUT);
      while (channel.tryLock() == null) {
        if (deadline.isExpired()) {
          throw new CommandException(
              "Timed out after %d s waiting for the lock on %s. Resume or quit any suspended ./lab."
                  .formatted(TIMEOUT.toSeconds(), DisplayText.formatPath(file)));
        }
        LockSupport.parkNanos(RETRY_INTERVAL.toNanos());
      }
      return new LockFile(channel);
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
