package hbaselabs.testkit.internal.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The directory for all of this JVM's temporary files. It is deleted at exit, or by the next run.
 */
public final class ScratchDirectory {
  private static final int MAX_DELETE_ATTEMPTS = 10;
  private static @Nullable Path instance;

  private ScratchDirectory() {}

  public static synchronized Path get() throws IOException {
    if (instance == null) {
      instance = create();
    }
    return instance;
  }

  private static Path create() throws IOException {
    Path directory = TempDirectories.create(Integer.MAX_VALUE);
    if (Platform.IS_WINDOWS) {
      DeferredDeletion.scheduleAfterExit(directory);
      return directory;
    }
    // Runs after all shutdown hooks, and deletes the placeholder file that delete() leaves.
    directory.toFile().deleteOnExit();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(directory), "delete-scratch"));
    return directory;
  }

  /**
   * The servers are still running, since stopping them would add a second to each run. A
   * placeholder file at the directory's path stops them from recreating it.
   */
  private static void delete(Path directory) {
    File original = directory.toFile();
    for (int attempt = 0; attempt < MAX_DELETE_ATTEMPTS && !original.isFile(); attempt++) {
      File renamed = new File(original + "-" + attempt);
      try {
        if (original.renameTo(renamed)) {
          Files.createFile(directory);
        }
      } catch (IOException _) {
        // A server recreated the directory first.
      }
      FileUtils.deleteQuietly(renamed);
    }
  }
}
