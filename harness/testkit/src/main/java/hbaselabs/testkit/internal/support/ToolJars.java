package hbaselabs.testkit.internal.support;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** Lists the jars that a lab's POM has copied to its tools directory. */
public final class ToolJars {
  private ToolJars() {}

  public static List<URL> list(Path toolsDirectory) throws IOException {
    File[] jars = toolsDirectory.toFile().listFiles((_, name) -> name.endsWith(".jar"));
    if (jars == null || jars.length == 0) {
      throw new IOException(
          "There are no jars in %s. To download them, run this lab once with Maven or ./lab."
              .formatted(toolsDirectory));
    }
    Arrays.sort(jars);
    return List.of(FileUtils.toURLs(jars));
  }
}
