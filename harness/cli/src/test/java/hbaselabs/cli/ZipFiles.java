package hbaselabs.cli;

import hbaselabs.cli.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Writes and reads zip files for tests. */
public final class ZipFiles {
  private ZipFiles() {}

  public static Path write(Path zip, Map<String, byte[]> entries) throws IOException {
    Files.createDirectories(zip.getParent());
    try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (var entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return zip;
  }

  public static Map<String, byte[]> read(Path zip) throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    try (var in = new ZipInputStream(Files.newInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        if (!entry.isDirectory()) {
          entries.put(entry.getName(), in.readAllBytes());
        }
      }
    }
    return entries;
  }

  public static void unzip(Path zip, Path directory) throws IOException {
    for (var entry : read(zip).entrySet()) {
      AtomicFiles.write(directory.resolve(entry.getKey()), entry.getValue());
    }
  }
}
