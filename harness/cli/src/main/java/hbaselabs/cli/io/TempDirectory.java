package hbaselabs.cli.io;

import hbaselabs.testkit.internal.process.TempDirectories;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A private temporary directory, deleted on close or at JVM shutdown. */
public final class TempDirectory implements ShutdownCleanup.Resource {
  /** The path of a Unix domain socket is limited to about 100 characters. */
  private static final int MAX_PARENT_LENGTH = 40;

  private final Path path;

  public TempDirectory() throws IOException {
    path = TempDirectories.create(MAX_PARENT_LENGTH).toRealPath();
    ShutdownCleanup.register(this);
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(path.toFile());
    ShutdownCleanup.unregister(this);
  }
}
