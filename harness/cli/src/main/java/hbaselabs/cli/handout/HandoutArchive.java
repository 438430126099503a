package hbaselabs.cli.handout;

import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.FileContents;
import hbaselabs.cli.io.UntrustedArchive;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;

/**
 * A handout's zip file, whose contents are readable until it is closed.
 *
 * @param files every file except the manifest, by its path relative to the manifest's directory
 */
record HandoutArchive(
    HandoutManifest manifest, SortedMap<String, FileContents> files, UntrustedArchive archive)
    implements Closeable {
  /** Checks every file first, so that a corrupt zip changes nothing. */
  static HandoutArchive open(Path zipFile) throws IOException {
    UntrustedArchive archive = readOrReject(zipFile, () -> UntrustedArchive.open(zipFile));
    try {
      SortedMap<String, FileContents> files = readOrReject(zipFile, () -> validateFiles(archive));
      FileContents manifest = Objects.requireNonNull(files.remove(HandoutManifest.FILE_NAME));
      return new HandoutArchive(HandoutManifest.parse(manifest.readAllBytes()), files, archive);
    } catch (IOException | RuntimeException e) {
      archive.close();
      throw e;
    }
  }

  private static <T> T readOrReject(Path zipFile, IOSupplier<T> reader) throws IOException {
    try {
      return reader.get();
    } catch (CommandException e) {
      throw new CommandException(
          "Cannot update from %s: %s. Nothing has changed.".formatted(zipFile, e.getMessage()));
    }
  }

  private static SortedMap<String, FileContents> validateFiles(UntrustedArchive archive) {
    String prefix =
        archive.getFileNames().stream()
            .filter(name -> name.matches("([^/]+/)?" + Pattern.quote(HandoutManifest.FILE_NAME)))
            .map(name -> name.substring(0, name.length() - HandoutManifest.FILE_NAME.length()))
            .findFirst()
            .orElseThrow(() ->
                new CommandException(
                    "it is not a handout: it has no " + HandoutManifest.FILE_NAME));
    SortedMap<String, FileContents> files = new TreeMap<>();
    for (String name : archive.getFileNames()) {
      if (name.startsWith(prefix)) {
        files.put(name.substring(prefix.length()), archive.validateFile(name));
      }
    }
    return files;
  }

  @Override
  public void close() {
    archive.close();
  }
}
