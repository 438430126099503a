package hbaselabs.cli.starter;

import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.FileContents;
import hbaselabs.cli.io.Templates;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;

/** A Maven project that needs nothing from the kit's directory once it is written. */
public final class StarterProject {
  private static final String MAIN_SOURCES = "src/main/java/com/example/inventory/";
  private static final String TEST_SOURCES = "src/test/java/com/example/inventory/";
  private static final List<String> FILES =
      List.of(
          "README.md",
          "pom.xml",
          "run",
          ".gitattributes",
          ".gitignore",
          ".mvn/maven.config",
          "conf/log4j.properties",
          MAIN_SOURCES + "InventoryStore.java",
          MAIN_SOURCES + "InventoryTool.java",
          MAIN_SOURCES + "StockReport.java",
          TEST_SOURCES + "InventoryStoreTest.java",
          TEST_SOURCES + "StockReportTest.java");

  private StarterProject() {}

  /**
   * Writes the project. After an {@link IOException}, {@code directory} has none of its files.
   *
   * @throws CommandException if {@code directory} exists, and is not an empty directory
   */
  public static void writeProject(HarnessBuild build, Path directory) throws IOException {
    if (Files.exists(directory, LinkOption.NOFOLLOW_LINKS)
        && !(Files.isDirectory(directory) && PathUtils.isEmptyDirectory(directory))) {
      throw new CommandException(
          "'%s' exists, and is not an empty directory. Nothing has changed. Name a new or empty directory."
              .formatted(directory));
    }
    Map<String, byte[]> files = collectFiles(build);
    try {
      for (var file : files.entrySet()) {
        AtomicFiles.write(directory.resolve(file.getKey()), FileContents.of(file.getValue()));
      }
    } catch (IOException e) {
      // A partial project would make the next attempt refuse the directory.
      for (String name : files.keySet()) {
        FileUtils.deleteQuietly(directory.resolve(Path.of(name).getName(0)).toFile());
      }
      throw e;
    }
  }

  private static Map<String, byte[]> collectFiles(HarnessBuild build) throws IOException {
    var testkit = TestkitRepository.read(build);
    Map<String, String> values =
        Map.of(
            "hbaseVersion", build.findLibraryVersion("hbase-client").orElseThrow(),
            "hadoopVersion", build.findLibraryVersion("hadoop-common").orElseThrow(),
            "testkitVersion", testkit.version());
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : FILES) {
      // Maven and handouts omit hidden files, so no resource's name begins with a dot.
      String resource = "starter/" + name.replaceFirst("^\\.(mvn/)?", "");
      files.put(name, Templates.renderResource(resource, values).getBytes(StandardCharsets.UTF_8));
    }
    testkit.files().forEach((name, contents) -> files.put("lib/" + name, contents));
    return files;
  }
}
