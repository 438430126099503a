package hbaselabs.cli.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZMethod;
import org.apache.commons.compress.archivers.sevenz.SevenZMethodConfiguration;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Builds archives in memory. */
final class Archives {
  private static final int DICTIONARY_BYTES = 1 << 16;

  private Archives() {}

  static byte[] buildRar() {
    return ("Rar!\032\007\001" + "\0".repeat(60)).getBytes(ISO_8859_1);
  }

  static byte[] buildZip(Map<String, byte[]> files) throws IOException {
    return buildZip(files, UTF_8, Set.of());
  }

  /** Names in another charset than UTF-8 have no flag, as Explorer writes them. */
  static byte[] buildZip(Map<String, byte[]> files, Charset charset, Set<String> linkNames)
      throws IOException {
    var buffer = new ByteArrayOutputStream();
    try (var zip = new ZipArchiveOutputStream(buffer)) {
      zip.setEncoding(charset.name());
      for (var file : files.entrySet()) {
        var entry = new ZipArchiveEntry(file.getKey());
        if (linkNames.contains(file.getKey())) {
          entry.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
        }
        zip.putArchiveEntry(entry);
        zip.write(file.getValue());
        zip.closeArchiveEntry();
      }
    }
    return buffer.toByteArray();
  }

  static byte[] buildTarGz(Map<String, byte[]> files) throws IOException {
    var buffer = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(buffer), UTF_8.name())) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
      for (var file : files.entrySet()) {
        var entry = new TarArchiveEntry("./" + file.getKey());
        entry.setSize(file.getValue().length);
        entry.setModTime(0);
        tar.putArchiveEntry(entry);
        tar.write(file.getValue());
        tar.closeArchiveEntry();
      }
    }
    return buffer.toByteArray();
  }

  static byte[] buildSevenZip(Map<String, byte[]> files) throws IOException {
    var channel = new SeekableInMemoryByteChannel();
    try (var archive = new SevenZOutputFile(channel)) {
      archive.setContentMethods(
          Set.of(new SevenZMethodConfiguration(SevenZMethod.LZMA2, DICTIONARY_BYTES)));
      for (var file : files.entrySet()) {
        var entry = new SevenZArchiveEntry();
        entry.setName(file.getKey());
        archive.putArchiveEntry(entry);
        archive.write(file.getValue());
        archive.closeArchiveEntry();
      }
      archive.finish();
      return Arrays.copyOf(channel.array(), Math.toIntExact(channel.size()));
    }
  }
}
