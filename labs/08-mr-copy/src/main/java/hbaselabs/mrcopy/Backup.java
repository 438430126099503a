package hbaselabs.mrcopy;

import hbaselabs.NotDoneYet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;

/** Saves a table to HDFS and brings it back, with HBase's own tools, Export and Import. */
public final class Backup {
  private Backup() {}

  /**
   * Saves every version of every cell to a directory that does not exist yet.
   *
   * @return whether the job succeeded
   */
  public static boolean save(Configuration conf, TableName table, Path folder) throws Exception {
    throw new NotDoneYet("08.6");
  }

  /**
   * Writes what {@link #save} saved into a table that exists.
   *
   * @return whether the job succeeded
   */
  public static boolean restore(Configuration conf, Path folder, TableName table) throws Exception {
    throw new NotDoneYet("08.6");
  }
}
