package hbaselabs.worker.standalone;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.hdfs.server.datanode.BlockMetadataHeader;
import org.apache.hadoop.util.DataChecksum;

/**
 * Repairs the states of HDFS's storage that a kill can leave and that HDFS does not repair: it
 * relies on an operator for an interrupted format, and on other replicas for an interrupted write.
 */
final class StorageRepair {
  private static final String BLOCK_FILE_REGEX = "blk_\\d+";

  private StorageRepair() {}

  /** HDFS must not be running on {@code storage}. */
  static void repair(Path storage) throws IOException {
    Path nameDirectory = storage.resolve("name");
    Path dataDirectory = storage.resolve("data");
    List<Path> blockFiles = findFiles(dataDirectory, BLOCK_FILE_REGEX);
    if (!Files.exists(nameDirectory.resolve("current/VERSION"))
        || findFiles(nameDirectory, "fsimage_\\d+").isEmpty()) {
      if (!blockFiles.isEmpty() || !findFiles(nameDirectory, "edits_.*").isEmpty()) {
        throw new IOException(
            "%s has data, but %s lacks its VERSION or fsimage file. Restore it, or give --data a new directory."
                .formatted(storage, nameDirectory.resolve("current")));
      }
      FileUtils.deleteDirectory(nameDirectory.toFile());
    }
    if (blockFiles.isEmpty()) {
      // It holds no data, and may be half-formatted.
      FileUtils.deleteDirectory(dataDirectory.toFile());
    }
    for (Path blockFile : blockFiles) {
      // "rbw" holds the replicas being written.
      if (blockFile.resolveSibling("").endsWith("rbw")) {
        repairReplica(blockFile);
      }
    }
  }

  private static void repairReplica(Path blockFile) throws IOException {
    Path directory = blockFile.resolveSibling("");
    String checksumFileRegex = blockFile.getFileName() + "_\\d+\\.meta";
    // A DataNode finalizes a replica in two renames, of which the checksum file's is the first.
    for (Path moved : findFiles(directory.resolveSibling("finalized"), checksumFileRegex)) {
      if (!Files.exists(moved.resolveSibling(blockFile.getFileName()))) {
        Files.move(moved, directory.resolve(moved.getFileName()));
      }
    }
    for (Path checksumFile : findFiles(directory, checksumFileRegex)) {
      truncateToLastChecksum(blockFile, checksumFile);
    }
  }

  /**
   * A DataNode writes a packet's data, then its checksums, and then acknowledges it. After a kill
   * in between, the last checksum covers only a prefix of its chunk. HDFS would discard that whole
   * chunk, including its acknowledged bytes.
   */
  private static void truncateToLastChecksum(Path blockFile, Path checksumFile) throws IOException {
    long checksumCount =
        (Files.size(checksumFile) - BlockMetadataHeader.getHeaderSize()) / Integer.BYTES;
    if (checksumCount <= 0) {
      return;
    }
    try (var checksums = new DataInputStream(Files.newInputStream(checksumFile));
        var block = new RandomAccessFile(blockFile.toFile(), "rw")) {
      DataChecksum checksum = BlockMetadataHeader.readHeader(checksums).getChecksum();
      checksums.skipNBytes((checksumCount - 1) * Integer.BYTES);
      int expectedChecksum = checksums.readInt();
      long chunkStart = (checksumCount - 1) * checksum.getBytesPerChecksum();
      long chunkEnd = Math.min(block.length(), chunkStart + checksum.getBytesPerChecksum());
      long verifiedLength = block.length();
      block.seek(chunkStart);
      while (block.getFilePointer() < chunkEnd) {
        checksum.update(block.read());
        if ((int) checksum.getValue() == expectedChecksum) {
          verifiedLength = block.getFilePointer();
        }
      }
      block.setLength(verifiedLength);
    }
  }

  private static List<Path> findFiles(Path directory, String nameRegex) throws IOException {
    if (!Files.exists(directory)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(directory, FileVisitOption.FOLLOW_LINKS)) {
      return files.filter(file -> file.getFileName().toString().matches(nameRegex)).toList();
    }
  }
}
