package hbaselabs.bulkload;

import hbaselabs.NotDoneYet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;

/** Bulk-loads lines like {@code 95011,李明,男,18,MA} with HBase's own tool, ImportTsv. */
public final class TsvLoader {
  private TsvLoader() {}

  /**
   * Loads the first field as the row key, and the others as {@code info:name, sex, age,
   * department}, with no Put reaching a server. An empty field gives no cell. If any line has too
   * many fields, nothing is loaded.
   *
   * @param table exists, with the family {@code info}
   * @param work a directory that does not exist, for the HFiles
   * @return whether the rows are now in the table
   */
  public static boolean load(Configuration conf, Path input, TableName table, Path work)
      throws Exception {
    throw new NotDoneYet("09.5");
  }
}
