package hbaselabs.cli.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A directory or archive whose names are safe to create as files. Opening it validates every entry.
 * A violation is a {@link CommandException} whose message can follow a colon.
 */
public final class UntrustedArchive implements Closeable {
  public static final int MAX_ENTRIES = 50_000;
  public static final long MAX_UNPACKED_BYTES = 1L << 30;
  private static final Pattern IGNORED_PATH =
      Pattern.compile("(^|/)(__MACOSX|target|node_modules|\\.git|\\.lab|\\.idea)(/|$)");

  private final SortedMap<String, ArchiveEntry> files = new TreeMap<>();
  private final ArchiveReader reader;
  private long byteCount;

  private UntrustedArchive(ArchiveReader reader) {
    this.reader = reader;
  }

  public static UntrustedArchive open(Path path) throws IOException {
    var archive =
        new UntrustedArchive(new ArchiveReader(StandardCharsets.UTF_8, MAX_UNPACKED_BYTES));
    try {
      archive.indexFiles(archive.reader.listEntries(path, _ -> true));
      return archive;
    } catch (IOException | RuntimeException e) {
      archive.close();
      throw e;
    }
  }

  /** Throws a {@link CommandException} if {@code entryCount} exceeds {@link #MAX_ENTRIES}. */
  public static void checkEntryCount(int entryCount) {
    if (entryCount > MAX_ENTRIES) {
      throw new CommandException(
          "it has more than the limit of %,d entries".formatted(MAX_ENTRIES));
    }
  }

  private void indexFiles(List<ArchiveEntry> entries) {
    checkEntryCount(entries.size());
    for (ArchiveEntry entry : entries) {
      if (entry.kind() != ArchiveEntry.Kind.DIRECTORY
          && !IGNORED_PATH.matcher(entry.name()).find()) {
        entry.requireValid();
        if (files.put(entry.name(), entry) != null) {
          throw new CommandException("it has two files named " + entry.name());
        }
      }
    }
  }

  /** Returns the relative paths of the files, except those in ignored directories. */
  public Set<String> getFileNames() {
    return files.keySet();
  }

  /**
   * Reads a file to its end, to detect corruption and to count its actual size, whatever the
   * archive declares. The result is readable until this archive is closed.
   */
  public FileContents validateFile(String name) {
    ArchiveEntry entry = Objects.requireNonNull(files.get(name));
    byteCount +=
        entry.copyPrefix(OutputStream.nullOutputStream(), MAX_UNPACKED_BYTES - byteCount + 1);
    if (byteCount > MAX_UNPACKED_BYTES) {
      throw new CommandException(
          "it unpacks to more than the limit of %,d MB".formatted(MAX_UNPACKED_BYTES >> 20));
    }
    return new FileContents(entry.contents());
  }

  @Override
  public void close() {
    reader.close();
  }
}
