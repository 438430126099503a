package hbaselabs.cli.io;

import hbaselabs.cli.io.ArchiveEntry.Kind;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Lists a directory as archive entries, without following links. */
final class DirectoryEntries extends SimpleFileVisitor<Path> {
  private final Path root;
  private final int rootUriLength;
  private final Predicate<Path> isIncluded;
  private final List<ArchiveEntry> entries = new ArrayList<>();

  private DirectoryEntries(Path root, Predicate<Path> isIncluded) {
    this.root = root;
    this.rootUriLength = root.toUri().getRawPath().length();
    this.isIncluded = isIncluded;
  }

  /** {@code isIncluded} gets real paths. */
  static List<ArchiveEntry> listEntries(Path directory, Predicate<Path> isIncluded)
      throws IOException {
    var visitor = new DirectoryEntries(directory.toRealPath(), isIncluded);
    Files.walkFileTree(visitor.root, visitor);
    return visitor.entries;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
    return directory.equals(root) || addEntry(directory, Kind.DIRECTORY)
        ? FileVisitResult.CONTINUE
        : FileVisitResult.SKIP_SUBTREE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    // Reading a pipe or a device could block forever.
    if (!attributes.isOther()) {
      addEntry(file, attributes.isSymbolicLink() ? Kind.LINK : Kind.FILE);
    }
    return FileVisitResult.CONTINUE;
  }

  /** Reading the entry reports the error, which then affects only its own upload. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException error) throws IOException {
    if (file.equals(root)) {
      throw error;
    }
    addEntry(file, Kind.FILE);
    return FileVisitResult.CONTINUE;
  }

  private boolean addEntry(Path file, Kind kind) {
    if (!isIncluded.test(file)) {
      return false;
    }
    // Unlike toString, a URI keeps the bytes of a name that is not valid UTF-8.
    String encoded = file.toUri().getRawPath().substring(rootUriLength).replace("+", "%2B");
    byte[] name =
        URLDecoder.decode(encoded, StandardCharsets.ISO_8859_1)
            .getBytes(StandardCharsets.ISO_8859_1);
    entries.add(
        ArchiveEntry.of(
            EntryNames.decode(name, StandardCharsets.UTF_8),
            kind,
            () -> Files.newInputStream(file)));
    return true;
  }
}
