package hbaselabs.worker;

import hbaselabs.testkit.internal.process.PortablePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Reads and writes a compiler's output directory by binary names. */
final class ClassFiles {
  private ClassFiles() {}

  static Path getFile(Path directory, String className) {
    return directory.resolve(className.replace('.', '/') + ".class");
  }

  static List<String> listNames(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> PortablePaths.relativize(directory, file))
          .map(path -> path.replaceFirst("\\.class$", "").replace('/', '.'))
          .sorted()
          .toList();
    }
  }

  static Map<String, byte[]> readAll(Path directory) throws IOException {
    Map<String, byte[]> classFiles = new HashMap<>();
    for (String name : listNames(directory)) {
      classFiles.put(name, Files.readAllBytes(getFile(directory, name)));
    }
    return classFiles;
  }

  static void writeAll(Path directory, Map<String, byte[]> classFiles) throws IOException {
    for (var entry : classFiles.entrySet()) {
      FileUtils.writeByteArrayToFile(getFile(directory, entry.getKey()).toFile(), entry.getValue());
    }
  }
}
