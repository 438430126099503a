package hbaselabs.cli.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/** File operations that lose no data when they are interrupted or run concurrently. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Creates or replaces {@code file}. A reader sees the old contents or the new, never a part. */
  public static void write(Path file, byte[] contents) throws IOException {
    write(file, out -> out.write(contents), /* executable= */ false);
  }

  /** As {@link #write(Path, byte[])}, and makes a script executable. */
  public static void write(Path file, FileContents contents) throws IOException {
    write(file, contents::copyTo, contents.hasShebang());
  }

  /** The file never exists without the permission that {@code executable} gives it. */
  static void write(Path file, IOConsumer<OutputStream> writer, boolean executable)
      throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    Path tempFile = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      try (var out = new BufferedOutputStream(Files.newOutputStream(tempFile))) {
        writer.accept(out);
      }
      if (executable) {
        var _ = tempFile.toFile().setExecutable(true, false);
      }
      Files.move(tempFile, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(tempFile);
    }
  }

  public static void writeString(Path file, String text) throws IOException {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Creates the first of the directories 1, 2, 3… that does not exist in {@code parent}. */
  public static Path createNumberedDirectory(Path parent) throws IOException {
    Files.createDirectories(parent);
    for (int number = 1; ; number++) {
      try {
        return Files.createDirectory(parent.resolve(String.valueOf(number)));
      } catch (FileAlreadyExistsException _) {
        // Try the next number.
      }
    }
  }
}
