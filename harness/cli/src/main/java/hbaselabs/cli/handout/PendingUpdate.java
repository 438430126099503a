package hbaselabs.cli.handout;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.FileContents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * The record of an update in progress: a copy of its handout, and of the CLI's jars. If the handout
 * is there, the launcher runs those jars before it builds a harness that may be half updated.
 */
record PendingUpdate(CliOptions options) {
  Path getHandoutFile() {
    return getDirectory().resolve("handout.zip");
  }

  boolean exists() {
    return Files.exists(getHandoutFile());
  }

  void create(Path zipFile) throws IOException {
    delete();
    Path libraries = Files.createDirectories(getDirectory().resolve("lib"));
    List<Path> jars = new HarnessBuild(options).readCliClassPath();
    for (int index = 0; index < jars.size(); index++) {
      // Two libraries can have the same file name.
      Files.copy(jars.get(index), libraries.resolve(index + ".jar"));
    }
    AtomicFiles.write(getHandoutFile(), FileContents.of(zipFile));
  }

  void delete() throws IOException {
    Files.deleteIfExists(getHandoutFile());
    FileUtils.deleteQuietly(getDirectory().toFile());
  }

  private Path getDirectory() {
    return options.getStateDirectory().resolve("pending-update");
  }
}
