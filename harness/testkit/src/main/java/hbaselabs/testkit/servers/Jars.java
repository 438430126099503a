package hbaselabs.testkit.servers;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.config.GradingMode;
import hbaselabs.testkit.internal.process.PortablePaths;
import hbaselabs.testkit.internal.support.ChildFirstClassLoader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Packs classes into jars for the servers, which do not see the class loader of the code under
 * test.
 */
public final class Jars {
  private Jars() {}

  /**
   * Returns a jar of the class directory that contains {@code member}, and the text files in {@code
   * resources}.
   */
  public static byte[] pack(Class<?> member, Map<String, String> resources) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var jar = new JarOutputStream(bytes)) {
      for (var file : readFiles(ChildFirstClassLoader.getCodeLocation(member)).entrySet()) {
        jar.putNextEntry(new JarEntry(file.getKey()));
        jar.write(file.getValue());
      }
      for (var resource : resources.entrySet()) {
        jar.putNextEntry(new JarEntry(resource.getKey()));
        jar.write(Bytes.toBytes(resource.getValue()));
      }
    }
    return bytes.toByteArray();
  }

  private static Map<String, byte[]> readFiles(URL location) throws IOException {
    Map<String, byte[]> contents = new TreeMap<>();
    Optional<Map<String, byte[]>> approved = GradingMode.findApprovedClasses(location);
    if (approved.isPresent()) {
      approved
          .get()
          .forEach((name, bytes) -> contents.put(name.replace('.', '/') + ".class", bytes));
      return contents;
    }
    var directory = java.nio.file.Path.of(URI.create(location.toString()));
    try (var files = Files.walk(directory)) {
      for (var file : files.filter(Files::isRegularFile).toList()) {
        contents.put(PortablePaths.relativize(directory, file), Files.readAllBytes(file));
      }
    }
    return contents;
  }

  /** Servers cache a jar's classes by its path, so each upload gets a new path. */
  static Path upload(Sandbox hbase, Class<?> member) throws IOException {
    var path = new Path(hbase.folder(), UUID.randomUUID() + ".jar");
    try (var out = hbase.fileSystem().create(path)) {
      out.write(pack(member, Map.of()));
    }
    return path;
  }
}
