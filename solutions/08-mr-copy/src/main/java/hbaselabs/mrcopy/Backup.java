package hbaselabs.mrcopy;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.mapreduce.Export;
import org.apache.hadoop.hbase.mapreduce.Import;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Saves a table to HDFS and brings it back, with HBase's own tools, Export and Import. */
public final class Backup {
  private Backup() {}

  /**
   * Saves every version of every cell to a directory that does not exist yet.
   *
   * @return whether the job succeeded
   */
  public static boolean save(Configuration conf, TableName table, Path folder) throws Exception {
    // BEGIN 08.6
    String versions = String.valueOf(Integer.MAX_VALUE);
    return runTool(conf, new Export(), table.getNameAsString(), folder.toString(), versions);
    // END 08.6
  }

  /**
   * Writes what {@link #save} saved into a table that exists.
   *
   * @return whether the job succeeded
   */
  public static boolean restore(Configuration conf, Path folder, TableName table) throws Exception {
    // BEGIN 08.6
    return runTool(conf, new Import(), table.getNameAsString(), folder.toString());
    // END 08.6
  }

  // BEGIN 08.6 helper
  private static boolean runTool(Configuration conf, Tool tool, String... arguments)
      throws Exception {
    // A tool writes its own properties into the Configuration, so it gets a copy.
    return ToolRunner.run(new Configuration(conf), tool, arguments) == 0;
  }
  // END 08.6
}
