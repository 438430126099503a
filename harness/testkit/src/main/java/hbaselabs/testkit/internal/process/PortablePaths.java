package hbaselabs.testkit.internal.process;

import java.io.File;
import java.nio.file.Path;

/** Relative paths as archives, stored files and messages have them on every system. */
public final class PortablePaths {
  private PortablePaths() {}

  /** Returns the path of {@code file} from {@code directory}, with forward slashes. */
  public static String relativize(Path directory, Path file) {
    return directory.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
