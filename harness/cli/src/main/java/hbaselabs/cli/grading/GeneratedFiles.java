package hbaselabs.cli.grading;

import hbaselabs.cli.io.SourceTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;

/** Removes what an earlier run generated for a row that is gone. */
public final class GeneratedFiles {
  private GeneratedFiles() {}

  /** Only a file whose name matches {@code generatedName} is deleted, so the user's own stay. */
  public static void deleteOthers(Path directory, Pattern generatedName, Set<Path> currentFiles)
      throws IOException {
    for (var entry : SourceTree.listFiles(directory).entrySet()) {
      File file = entry.getValue();
      if (generatedName.matcher(entry.getKey()).matches()
          && !currentFiles.contains(file.toPath())) {
        Files.delete(file.toPath());
      }
    }
  }
}
