package hbaselabs.cli.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** The format of an archive, by its signature: users rename files to pass an upload form. */
public enum ArchiveFormat {
  ZIP,
  /** Plain, or compressed with gzip, bzip2 or xz. */
  TAR,
  SEVEN_ZIP,
  RAR;

  static final int MAX_DECODER_MEMORY_KIB = 300 << 10;
  private static final int HEADER_BYTES = 512;

  /** Returns empty if {@code entry} is not an archive, or cannot be read. */
  public static Optional<ArchiveFormat> detect(ArchiveEntry entry) {
    try (InputStream in = decompress(entry.contents().get())) {
      byte[] header = in.readNBytes(HEADER_BYTES);
      if (ZipArchiveInputStream.matches(header, header.length)) {
        return Optional.of(ZIP);
      }
      if (SevenZFile.matches(header, header.length)) {
        return Optional.of(SEVEN_ZIP);
      }
      if (new String(header, StandardCharsets.ISO_8859_1).startsWith("Rar!\032\007")) {
        return Optional.of(RAR);
      }
      return TarArchiveInputStream.matches(header, header.length)
          ? Optional.of(TAR)
          : Optional.empty();
    } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError _) {
      return Optional.empty();
    }
  }

  /** Returns the contents unchanged if they are not compressed. */
  static InputStream decompress(InputStream contents) {
    var in = new BufferedInputStream(contents);
    try {
      String compression = CompressorStreamFactory.detect(in);
      return switch (compression) {
        case CompressorStreamFactory.GZIP,
            CompressorStreamFactory.BZIP2,
            CompressorStreamFactory.XZ ->
            new CompressorStreamFactory(true, MAX_DECODER_MEMORY_KIB)
                .createCompressorInputStream(compression, in);
        default -> in;
      };
    } catch (CompressorException _) {
      return in;
    }
  }
}
