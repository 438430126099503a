package hbaselabs.cli.grading.report;

import hbaselabs.cli.io.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Replaces files that the instructor may have edited, and keeps each in {@code earlier/N/}. */
final class OutputBackup {
  private static final String WORKBOOK_TIMESTAMP_ENTRY = "docProps/core.xml";

  private final Path outputDirectory;
  private @Nullable Path backupDirectory;

  OutputBackup(Path outputDirectory) {
    this.outputDirectory = outputDirectory;
  }

  void replaceFile(Path file, String text) throws IOException {
    replaceFile(file, text.getBytes(StandardCharsets.UTF_8));
  }

  void replaceFile(Path file, byte[] contents) throws IOException {
    if (!Files.exists(file) || !hasContents(file, contents)) {
      moveFile(file);
      AtomicFiles.write(file, contents);
    }
  }

  /** Ignores the time at which an archive was written. */
  private static boolean hasContents(Path file, byte[] contents) throws IOException {
    byte[] current = Files.readAllBytes(file);
    if (!FilenameUtils.isExtension(file.toString(), "xlsx", "zip")) {
      return Arrays.equals(contents, current);
    }
    try {
      return readChecksums(contents).equals(readChecksums(current));
    } catch (IOException _) {
      return false;
    }
  }

  private static List<String> readChecksums(byte[] archive) throws IOException {
    try (var zip = ZipFile.builder().setByteArray(archive).get()) {
      return Collections.list(zip.getEntries()).stream()
          .filter(entry -> !entry.getName().equals(WORKBOOK_TIMESTAMP_ENTRY))
          .map(entry -> entry.getName() + ":" + entry.getCrc())
          .toList();
    }
  }

  /** Does nothing if {@code file} does not exist. */
  void moveFile(Path file) throws IOException {
    if (!Files.exists(file)) {
      return;
    }
    if (backupDirectory == null) {
      backupDirectory = AtomicFiles.createNumberedDirectory(outputDirectory.resolve("earlier"));
    }
    Path target = backupDirectory.resolve(outputDirectory.relativize(file));
    Files.createDirectories(target.getParent());
    Files.move(file, target);
  }
}
