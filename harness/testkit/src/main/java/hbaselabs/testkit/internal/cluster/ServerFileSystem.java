package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.support.FieldCopier;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.jspecify.annotations.Nullable;

/**
 * The HDFS client of the mini-cluster's servers. It stays out of Hadoop's FileSystem cache, whose
 * instances the code under test may close. All its instances share one DFSClient, so they are
 * cheap.
 */
public final class ServerFileSystem extends DistributedFileSystem {
  private static @Nullable ServerFileSystem prototype;

  /** Called by Hadoop. */
  public ServerFileSystem() {}

  @Override
  public void initialize(URI uri, Configuration configuration) throws IOException {
    synchronized (ServerFileSystem.class) {
      if (prototype == null) {
        super.initialize(getDefaultUri(configuration), configuration);
        prototype = this;
      } else {
        FieldCopier.copy(DistributedFileSystem.class, prototype, this);
      }
    }
  }

  /**
   * Accepts any NameNode address: a procedure from before a restart holds paths with the old port.
   */
  @Override
  protected void checkPath(Path path) {
    if (!getScheme().equals(path.toUri().getScheme())) {
      super.checkPath(path);
    }
  }

  /** The shared client stays open until the JVM exits. */
  @Override
  public void close() {}
}
