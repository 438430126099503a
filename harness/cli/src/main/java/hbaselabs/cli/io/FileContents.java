package hbaselabs.cli.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOSupplier;

/** A file's bytes, which can be streamed any number of times and need not fit in memory. */
public record FileContents(IOSupplier<InputStream> source) {
  public static FileContents of(byte[] bytes) {
    return new FileContents(() -> new ByteArrayInputStream(bytes));
  }

  /** Reads {@code file} only when the contents are used. */
  public static FileContents of(Path file) {
    return new FileContents(() -> Files.newInputStream(file));
  }

  public byte[] readAllBytes() throws IOException {
    try (InputStream in = source.get()) {
      return in.readAllBytes();
    }
  }

  public void copyTo(OutputStream out) throws IOException {
    try (InputStream in = source.get()) {
      in.transferTo(out);
    }
  }

  /** Returns the SHA-256, in hexadecimal. */
  public String computeDigest() throws IOException {
    try (InputStream in = source.get()) {
      return DigestUtils.sha256Hex(in);
    }
  }

  boolean hasShebang() throws IOException {
    try (InputStream in = source.get()) {
      return in.read() == '#' && in.read() == '!';
    }
  }
}
