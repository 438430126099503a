package hbaselabs.testkit.internal.windows;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.server.datanode.fsdataset.FsVolumeSpi;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * What runs in place of the methods for which Hadoop needs native code on Windows. Only Hadoop's
 * patched classes call these. Local files get no POSIX permissions: they are all in one temporary
 * directory.
 */
public final class HadoopReplacements {
  private HadoopReplacements() {}

  /** For {@code NativeCodeLoader}. */
  public static final class NativeCode {
    private NativeCode() {}

    /** Tutorials have students put a {@code hadoop.dll} of any version on the PATH. */
    public static boolean isNativeCodeLoaded() {
      return false;
    }
  }

  /** For {@code FileUtil}. */
  public static final class FileUtilities {
    private FileUtilities() {}

    public static boolean canRead(File file) {
      return file.canRead();
    }

    public static boolean canWrite(File file) {
      return file.canWrite();
    }

    public static boolean canExecute(File file) {
      return file.canExecute();
    }

    public static void setPermission(File file, FsPermission permission) {}

    /** {@code setReadable} and the like also call this. Returns the exit code of success. */
    public static int chmod(String fileName, String permission, boolean recursive) {
      return 0;
    }

    /** Copies a file of the distributed cache, since only an administrator may create a link. */
    public static int symLink(String target, String linkName) throws IOException {
      File source = toFile(target);
      if (!source.isFile()) {
        return 1;
      }
      FileUtils.copyFile(source, toFile(linkName));
      return 0;
    }

    private static File toFile(String path) {
      return new File(Path.getPathWithoutSchemeAndAuthority(new Path(path)).toString());
    }
  }

  /** For {@code HardLink}. */
  public static final class HardLinks {
    private HardLinks() {}

    /** Only an upgrade of HDFS links a block's file. */
    public static int getLinkCount(File file) {
      return 1;
    }
  }

  /** For {@code RawLocalFileSystem}, which {@code FileContext} uses too. */
  public static final class LocalFiles {
    private LocalFiles() {}

    public static void setPermission(Path path, FsPermission permission) {}
  }

  /** For the status of a local file: each is private to the current user, as a job's must be. */
  public static final class LocalFileStatus {
    private LocalFileStatus() {}

    public static void loadPermissionInfo() {}

    public static FsPermission getPermission() {
      return new FsPermission("700");
    }

    public static String getOwner() {
      try {
        return UserGroupInformation.getCurrentUser().getShortUserName();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    public static String getGroup() {
      return getOwner();
    }
  }

  /** For the DataNode's {@code FileIoProvider}. */
  public static final class BlockFiles {
    private BlockFiles() {}

    /** The DataNode moves a block's file when its writer finishes, also during a read. */
    public static FileInputStream openAndSeek(@Nullable FsVolumeSpi volume, File file, long offset)
        throws IOException {
      return RenamableFileInputStream.open(file, offset);
    }
  }
}
