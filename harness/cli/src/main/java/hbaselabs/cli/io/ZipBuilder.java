package hbaselabs.cli.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Collects the entries of a zip file, and streams them to it. */
public final class ZipBuilder {
  private static final int EXECUTABLE_FILE_MODE = Integer.parseInt("100755", 8);
  private static final int REGULAR_FILE_MODE = Integer.parseInt("100644", 8);

  private final SortedMap<String, FileContents> entries = new TreeMap<>();
  private @Nullable String manifestName;

  public SortedMap<String, FileContents> entries() {
    return Collections.unmodifiableSortedMap(entries);
  }

  public void addContents(String name, FileContents contents) {
    entries.put(name, contents);
  }

  public void addBytes(String name, byte[] contents) {
    addContents(name, FileContents.of(contents));
  }

  /** Marks the entry by which {@link #writeTo} recognizes an earlier zip of the same kind. */
  public void setManifestName(String name) {
    manifestName = name;
  }

  public void addText(String name, String text) {
    addBytes(name, text.getBytes(StandardCharsets.UTF_8));
  }

  public void addTree(String directory, SourceTree tree) {
    tree.files().forEach((name, text) -> addText(directory + "/" + name, text));
  }

  /**
   * Copies a file byte for byte, or the files that a {@link SourceTree} of a directory has. Skips a
   * missing path.
   */
  public void addPath(Path root, String name) throws IOException {
    Path source = root.resolve(name);
    if (Files.isRegularFile(source)) {
      addBytes(name, Files.readAllBytes(source));
    } else {
      for (String file : SourceTree.listFiles(source).keySet()) {
        addPath(root, name + "/" + file);
      }
    }
  }

  /**
   * Writes the zip atomically, with {@code prefix} before each entry's name.
   *
   * @throws CommandException if {@code zipFile} exists, and does not have this zip's manifest
   */
  public void writeTo(Path zipFile, String prefix) throws IOException {
    if (!zipFile.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      throw new CommandException("--out needs a name that ends in .zip, not '" + zipFile + "'.");
    }
    if (Files.exists(zipFile, LinkOption.NOFOLLOW_LINKS) && !hasManifest(zipFile, prefix)) {
      throw new CommandException(
          "%s already exists, and this command did not write it. Nothing has changed. Choose another name for --out, or delete the file."
              .formatted(zipFile));
    }
    AtomicFiles.write(zipFile, out -> writeEntries(out, prefix), /* executable= */ false);
  }

  private void writeEntries(OutputStream out, String prefix) throws IOException {
    try (var zip = new ZipArchiveOutputStream(out)) {
      for (var file : entries.entrySet()) {
        var entry = new ZipArchiveEntry(prefix + file.getKey());
        entry.setUnixMode(file.getValue().hasShebang() ? EXECUTABLE_FILE_MODE : REGULAR_FILE_MODE);
        zip.putArchiveEntry(entry);
        file.getValue().copyTo(zip);
        zip.closeArchiveEntry();
      }
    }
  }

  private boolean hasManifest(Path zipFile, String prefix) throws IOException {
    if (manifestName == null || !Files.isRegularFile(zipFile)) {
      return false;
    }
    try (var zip = new ZipFile(zipFile.toFile())) {
      ZipEntry manifest = zip.getEntry(prefix + manifestName);
      return manifest != null
          && Json.MAPPER.readTree(zip.getInputStream(manifest)).path("version").isInt();
    } catch (ZipException | JacksonException _) {
      return false;
    }
  }
}
