package hbaselabs.coprocessors;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;

/** Installs and upgrades a table's coprocessors, with no restart of any server. */
public final class Installer {
  private final Admin admin;
  private final FileSystem hdfs;
  private final Path folder;

  /** Jars go into {@code folder}, which exists. The Admin and the FileSystem are the caller's. */
  public Installer(Admin admin, FileSystem hdfs, Path folder) {
    this.admin = admin;
    this.hdfs = hdfs;
    this.folder = folder;
  }

  /**
   * Makes every region of the table run this class from this jar, in place of any earlier version
   * of it. The table keeps its families, its settings and its other coprocessors.
   *
   * @param jar the contents of a jar file
   * @throws IOException if the jar has no such class; the table then works as before
   */
  public void install(TableName table, byte[] jar, String className) throws IOException {
    throw new NotDoneYet("15.6");
  }
}
