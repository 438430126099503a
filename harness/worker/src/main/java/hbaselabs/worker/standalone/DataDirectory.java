package hbaselabs.worker.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import hbaselabs.testkit.servers.Await;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The directory of {@code ./lab cluster --data}: a format version file, and HDFS's storage. */
final class DataDirectory {
  private static final String VERSION_FILE = "hbase-labs-format";
  private static final String FORMAT_VERSION = "1";

  /** The previous cluster's JVM may outlive its killed parent for a moment. */
  private static final Duration LOCK_TIMEOUT = Duration.ofSeconds(5);

  /** An unreachable channel would be closed, which releases its lock. */
  private static final List<FileChannel> LOCKED_FILES = new ArrayList<>();

  private DataDirectory() {}

  /**
   * Creates {@code directory} if necessary, locks it until this JVM exits, and repairs what a kill
   * has left. Returns HDFS's storage directory.
   */
  static Path open(Path directory) throws IOException {
    if (!Files.exists(directory)) {
      createPrivateDirectory(directory);
    }
    requireEmptyOrInitialized(directory);
    var versionFile = FileChannel.open(directory.resolve(VERSION_FILE), CREATE, READ, WRITE);
    LOCKED_FILES.add(versionFile);
    Path storage = directory.resolve("hdfs");
    if (!Await.atMost(LOCK_TIMEOUT, () -> versionFile.tryLock() != null)
        || isLockedByNameNode(storage)) {
      throw new IOException(directory + " is in use by another cluster. Stop that one first.");
    }
    // Closing any other channel to this file would release the lock.
    String version = new String(Channels.newInputStream(versionFile).readAllBytes(), UTF_8).strip();
    if (version.isEmpty()) {
      versionFile.write(ByteBuffer.wrap((FORMAT_VERSION + "\n").getBytes(UTF_8)), 0);
    } else if (!version.equals(FORMAT_VERSION)) {
      throw new IOException(
          "%s has format version %s, from a newer version of the kit. Update this one."
              .formatted(directory, version));
    }
    createPrivateDirectory(storage);
    StorageRepair.repair(storage);
    return storage;
  }

  private static void requireEmptyOrInitialized(Path directory) throws IOException {
    if (!Files.isDirectory(directory)) {
      throw new IOException(directory + " is a file. Give --data a new or empty directory.");
    }
    try (Stream<Path> entries = Files.list(directory)) {
      if (entries.findAny().isPresent() && !Files.exists(directory.resolve(VERSION_FILE))) {
        throw new IOException(
            directory + " has other files in it. Give --data a new or empty directory.");
      }
    }
  }

  /** An earlier version of the kit holds only HDFS's own locks. */
  private static boolean isLockedByNameNode(Path storage) throws IOException {
    Path lockFile = storage.resolve("name/in_use.lock");
    if (!Files.exists(lockFile)) {
      return false;
    }
    try (var channel = FileChannel.open(lockFile, WRITE)) {
      return channel.tryLock() == null;
    }
  }

  private static void createPrivateDirectory(Path directory) throws IOException {
    Files.createDirectories(directory);
    Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwx------"));
  }
}
