package hbaselabs.coprocessors;

import java.io.IOException;
import java.io.OutputStream;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Coprocessor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.CoprocessorDescriptorBuilder;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;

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
    // BEGIN 15.6
    // Servers cache classes by the jar's path, so new contents need a new name.
    var path = new Path(folder, UUID.randomUUID() + ".jar");
    try (OutputStream out = hdfs.create(path)) {
      out.write(jar);
    }
    TableDescriptor current = admin.getDescriptor(table);
    TableDescriptorBuilder builder = TableDescriptorBuilder.newBuilder(current);
    if (current.hasCoprocessor(className)) {
      builder.removeCoprocessor(className);
    }
    builder.setCoprocessor(
        CoprocessorDescriptorBuilder.newBuilder(className)
            .setJarPath(path.toString())
            .setPriority(Coprocessor.PRIORITY_USER)
            .build());
    admin.modifyTable(builder.build());
    // END 15.6
  }
}
