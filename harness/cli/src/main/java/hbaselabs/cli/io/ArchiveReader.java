package hbaselabs.cli.io;

import hbaselabs.cli.io.ArchiveEntry.Kind;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Lists untrusted directories and archives, within one limit on the bytes that it unpacks. The
 * entries are readable until it is closed. An archive that it cannot open is a {@link
 * CommandException} whose message can follow a colon.
 */
public final class ArchiveReader implements Closeable {
  private final Charset charset;
  private final long maxBytes;
  private final TempDirectory spoolDirectory;
  private final List<ZipFile> openZipFiles = new ArrayList<>();
  private long byteCount;

  /** {@code charset} is that of the zip entry names that have no UTF-8 flag. */
  public ArchiveReader(Charset charset, long maxBytes) throws IOException {
    this.charset = charset;
    this.maxBytes = maxBytes;
    this.spoolDirectory = new TempDirectory();
  }

  /** Lists a directory, except the real paths that {@code isIncluded} rejects, or an archive. */
  public List<ArchiveEntry> listEntries(Path path, Predicate<Path> isIncluded) throws IOException {
    if (Files.isDirectory(path)) {
      return sortEntries(DirectoryEntries.listEntries(path, isIncluded));
    }
    if (!Files.isRegularFile(path)) {
      throw new CommandException("there is no such file");
    }
    return listArchive(
        new ArchiveEntry(path.toFile().getName(), Kind.FILE, () -> Files.newInputStream(path)),
        () -> path);
  }

  /** Lists an archive that is itself an entry. */
  public List<ArchiveEntry> listEntries(ArchiveEntry archive) {
    archive.requireValid();
    return listArchive(
        archive,
        () -> {
          Path copy = createSpoolFile();
          try (OutputStream out = Files.newOutputStream(copy)) {
            countBytes(archive.copyPrefix(out, maxBytes - byteCount + 1));
          }
          return copy;
        });
  }

  private List<ArchiveEntry> listArchive(ArchiveEntry archive, IOSupplier<Path> seekableFile) {
    String name = DisplayText.abbreviateName(archive.name());
    ArchiveFormat format =
        ArchiveFormat.detect(archive)
            .orElseThrow(() ->
                new CommandException(
                    name + " is not a zip, tar.gz or 7z, or is corrupt or encrypted"));
    try {
      return sortEntries(
          switch (format) {
            case ZIP -> listZip(seekableFile.get());
            case TAR -> listTar(archive);
            case SEVEN_ZIP -> listSevenZip(seekableFile.get());
            case RAR ->
                throw new CommandException(
                    name + " is a rar archive, which cannot be read. Unpack it, or use a zip");
          });
    } catch (CommandException e) {
      throw e;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // The library allocates what a header declares, and throws unchecked exceptions on bad ones.
      throw new CommandException(
          "%s is corrupt or encrypted (%s)".formatted(name, ExceptionUtils.getMessage(e)));
    }
  }

  private List<ArchiveEntry> listZip(Path file) throws IOException {
    ZipFile zip = ZipFile.builder().setPath(file).get();
    openZipFiles.add(zip);
    List<ArchiveEntry> entries = new ArrayList<>();
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      String name =
          entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
              ? EntryNames.decode(entry.getRawName(), charset)
              : entry.getName();
      entries.add(
          ArchiveEntry.of(
              name,
              toKind(entry.isUnixSymlink(), name.endsWith("/") || name.endsWith("\\")),
              () ->
                  ChecksumInputStream.builder()
                      .setInputStream(zip.getInputStream(entry))
                      .setChecksum(new CRC32())
                      .setExpectedChecksumValue(entry.getCrc())
                      .get()));
    }
    return entries;
  }

  private List<ArchiveEntry> listTar(ArchiveEntry archive) throws IOException {
    Path spoolFile = createSpoolFile();
    List<ArchiveEntry> entries = new ArrayList<>();
    try (InputStream in = ArchiveFormat.decompress(archive.contents().get());
        var tar = new TarArchiveInputStream(in, StandardCharsets.ISO_8859_1.name())) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (!entry.isCheckSumOK()) {
          throw new IOException("header checksum mismatch");
        }
        Kind kind = toKind(entry.isSymbolicLink() || entry.isLink(), entry.isDirectory());
        entries.add(ArchiveEntry.of(decodeTarName(entry), kind, spoolContents(tar, spoolFile)));
      }
      // The compressor verifies its checksum at the end of the stream.
      countBytes(IOUtils.skip(in, maxBytes - byteCount + 1));
    }
    return entries;
  }

  /** Plain headers are read as Latin-1, which loses no byte. PAX headers are already decoded. */
  private static String decodeTarName(TarArchiveEntry entry) {
    String name = entry.getName();
    String utf8 = new String(name.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    String encoded = new String(utf8.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    return encoded.equals(name) ? utf8 : name;
  }

  private List<ArchiveEntry> listSevenZip(Path file) throws IOException {
    Path spoolFile = createSpoolFile();
    List<ArchiveEntry> entries = new ArrayList<>();
    try (SevenZFile archive =
        SevenZFile.builder()
            .setPath(file)
            .setMaxMemoryLimitKiB(ArchiveFormat.MAX_DECODER_MEMORY_KIB)
            .get()) {
      for (SevenZArchiveEntry entry = archive.getNextEntry();
          entry != null;
          entry = archive.getNextEntry()) {
        // On Unix, the high half of the attributes is the file mode.
        boolean link =
            ((entry.getWindowsAttributes() >>> 16) & UnixStat.FILE_TYPE_FLAG) == UnixStat.LINK_FLAG;
        entries.add(
            ArchiveEntry.of(
                String.valueOf(entry.getName()),
                toKind(link, entry.isDirectory()),
                spoolContents(archive.getInputStream(entry), spoolFile)));
      }
    }
    return entries;
  }

  /** Appends to {@code spoolFile}, because tar and 7z have no efficient random access. */
  private IOSupplier<InputStream> spoolContents(InputStream in, Path spoolFile) throws IOException {
    long offset = Files.size(spoolFile);
    long length;
    try (OutputStream out = Files.newOutputStream(spoolFile, StandardOpenOption.APPEND)) {
      length = IOUtils.copyLarge(in, out, 0, maxBytes - byteCount + 1);
    }
    // Headers count too, which bounds the number of empty entries.
    countBytes(length + IOUtils.DEFAULT_BUFFER_SIZE);
    return () ->
        BoundedInputStream.builder()
            .setInputStream(
                Channels.newInputStream(Files.newByteChannel(spoolFile).position(offset)))
            .setMaxCount(length)
            .get();
  }

  private Path createSpoolFile() throws IOException {
    return Files.createTempFile(spoolDirectory.path(), "spool", "");
  }

  private void countBytes(long count) {
    byteCount = Math.min(byteCount + count, maxBytes + 1);
    if (byteCount > maxBytes) {
      throw new CommandException(
          "it unpacks to more than the limit of %,d MB".formatted(maxBytes >> 20));
    }
  }

  private static Kind toKind(boolean link, boolean directory) {
    return link ? Kind.LINK : directory ? Kind.DIRECTORY : Kind.FILE;
  }

  private static List<ArchiveEntry> sortEntries(List<ArchiveEntry> entries) {
    return entries.stream()
        .filter(entry -> !entry.name().isEmpty())
        .sorted(Comparator.comparing(ArchiveEntry::name))
        .toList();
  }

  @Override
  public void close() {
    openZipFiles.forEach(ZipFile::closeQuietly);
    spoolDirectory.close();
  }
}
