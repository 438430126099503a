package hbaselabs.cli.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;

/**
 * One entry of an untrusted archive or directory. Its name is only text: no file is created by it.
 *
 * @param name the normalized relative path, with {@code /} between its segments
 */
public record ArchiveEntry(String name, Kind kind, IOSupplier<InputStream> contents) {
  private static final int MAX_NAME_LENGTH = 4_096;

  /** What an entry is, or why it is invalid. */
  public enum Kind {
    FILE,
    DIRECTORY,
    LINK,
    PATH_TRAVERSAL,
    NAME_TOO_LONG
  }

  /** Normalizes and validates a name as the archive has it. */
  static ArchiveEntry of(String rawName, Kind kind, IOSupplier<InputStream> contents) {
    String path = rawName.replace('\\', '/');
    List<String> segments = List.of(StringUtils.split(path, '/'));
    String name =
        String.join("/", segments.stream().filter(segment -> !segment.matches("\\.\\.?")).toList());
    if (name.length() > MAX_NAME_LENGTH) {
      return new ArchiveEntry(name.substring(0, MAX_NAME_LENGTH), Kind.NAME_TOO_LONG, contents);
    }
    boolean escapes = segments.contains("..") || path.matches("(?s)(/.|\\p{Alpha}:/|.*\0).*");
    return new ArchiveEntry(name, escapes ? Kind.PATH_TRAVERSAL : kind, contents);
  }

  public ArchiveEntry withName(String newName) {
    return new ArchiveEntry(newName, kind, contents);
  }

  public String getFileName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** Throws a {@link CommandException} unless this is a regular file or a directory. */
  public void requireValid() {
    String violation =
        switch (kind) {
          case FILE, DIRECTORY -> "";
          case LINK -> "%s is a link, which could point outside it";
          case PATH_TRAVERSAL -> "the path of %s escapes from it";
          case NAME_TOO_LONG ->
              "the path %s is longer than the limit of " + MAX_NAME_LENGTH + " characters";
        };
    if (!violation.isEmpty()) {
      throw new CommandException(violation.formatted(DisplayText.abbreviateName(name)));
    }
  }

  /** Returns at most {@code maxBytes} bytes from the start of the contents. */
  public byte[] readPrefix(int maxBytes) {
    var buffer = new ByteArrayOutputStream();
    var _ = copyPrefix(buffer, maxBytes);
    return buffer.toByteArray();
  }

  /** Enforces {@code maxBytes} on the actual contents, whatever size the archive declares. */
  public byte[] readContents(long maxBytes) {
    byte[] bytes = readPrefix(Math.toIntExact(maxBytes + 1));
    if (bytes.length > maxBytes) {
      throw new CommandException(
          "%s is larger than the limit of %d MB"
              .formatted(DisplayText.abbreviateName(name), maxBytes >> 20));
    }
    return bytes;
  }

  long copyPrefix(OutputStream out, long maxBytes) {
    requireValid();
    try (InputStream in = contents.get()) {
      return IOUtils.copyLarge(in, out, 0, maxBytes);
    } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
      // Decoders throw unchecked exceptions on corrupt input, and some codecs are not installed.
      throw new CommandException(
          "%s is corrupt, encrypted or unreadable (%s)"
              .formatted(DisplayText.abbreviateName(name), e.getMessage()));
    }
  }
}
