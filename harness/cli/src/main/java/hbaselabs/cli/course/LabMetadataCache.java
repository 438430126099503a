package hbaselabs.cli.course;

import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.Json;
import hbaselabs.cli.io.SourceTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import tools.jackson.core.JacksonException;

/**
 * Caches each lab's {@link LabMetadata} by a digest of its inputs, because loading javac takes
 * longer than all of {@code status}. The launcher deletes the directory when it rebuilds the CLI.
 */
record LabMetadataCache(Path directory) {
  private record CacheEntry(String digest, LabMetadata metadata) {}

  LabMetadata load(Lab lab) {
    String pomText = SourceTree.readText(lab.getPomFile());
    SourceTree tests = SourceTree.read(lab.getTestDirectory());
    String digest = DigestUtils.sha256Hex(pomText + tests.computeDigest());
    Path file = directory.resolve(lab.id() + ".json");
    return readEntry(file)
        .filter(entry -> digest.equals(entry.digest()))
        .map(CacheEntry::metadata)
        .orElseGet(() -> {
          var metadata =
              LabMetadata.parse(lab.getPomFile(), pomText, lab.getTestDirectory(), tests);
          writeEntry(file, new CacheEntry(digest, metadata));
          return metadata;
        });
  }

  private static Optional<CacheEntry> readEntry(Path file) {
    try {
      return Optional.ofNullable(Json.MAPPER.readValue(Files.readAllBytes(file), CacheEntry.class));
    } catch (IOException | JacksonException _) {
      return Optional.empty();
    }
  }

  private static void writeEntry(Path file, CacheEntry entry) {
    try {
      AtomicFiles.write(file, Json.MAPPER.writeValueAsBytes(entry));
    } catch (IOException _) {
      // The cache is only an optimization, and commands must work on a full or read-only disk.
    }
  }
}
