package hbaselabs.testkit.internal.cluster;

import hbaselabs.testkit.internal.process.Platform;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hbase.HBaseConfiguration;

/** The local file system of a job on the local runner, Hive's included. */
public final class JobLocalFileSystem extends LocalFileSystem {
  JobLocalFileSystem() {
    super(Platform.IS_WINDOWS ? new RawLocalFileSystem() : new InProcessChmodFileSystem());
  }

  public static void installIn(Configuration configuration) {
    configuration.set("fs.file.impl", JobLocalFileSystem.class.getName());
    configuration.setBoolean("fs.file.impl.disable.cache", true);
  }

  /**
   * {@code HBaseConfiguration.create(conf)} copies the configuration but not the class loader, so
   * the copy cannot see an attempt that {@code ./lab} has loaded. This is the only place where
   * Hadoop hands over a job's Configuration before HBase looks up the job's classes in it.
   */
  @Override
  public void initialize(URI name, Configuration configuration) throws IOException {
    if (HBaseConfiguration.class.getClassLoader().equals(configuration.getClassLoader())) {
      configuration.setClassLoader(Thread.currentThread().getContextClassLoader());
    }
    super.initialize(name, configuration);
  }

  /** Without its native library, Hadoop starts a {@code chmod} process for each file it makes. */
  private static final class InProcessChmodFileSystem extends RawLocalFileSystem {
    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      Files.setPosixFilePermissions(
          pathToFile(path).toPath(),
          PosixFilePermissions.fromString(
              permission.getUserAction().SYMBOL
                  + permission.getGroupAction().SYMBOL
                  + permission.getOtherAction().SYMBOL));
    }
  }
}
