package hbaselabs.bulkload;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.mapreduce.ImportTsv;
import org.apache.hadoop.hbase.tool.BulkLoadHFiles;
import org.apache.hadoop.util.ToolRunner;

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
    // BEGIN 09.5
    // ImportTsv changes the Configuration that it is given, so it gets a copy.
    var toolConf = new Configuration(conf);
    toolConf.set(
        ImportTsv.COLUMNS_CONF_KEY, "HBASE_ROW_KEY,info:name,info:sex,info:age,info:department");
    toolConf.set(ImportTsv.SEPARATOR_CONF_KEY, ",");
    toolConf.set(ImportTsv.BULK_OUTPUT_CONF_KEY, work.toString());
    toolConf.setBoolean(ImportTsv.SKIP_EMPTY_COLUMNS, true);
    toolConf.setBoolean(ImportTsv.SKIP_LINES_CONF_KEY, false);
    String[] arguments = {table.getNameAsString(), input.toString()};
    if (ToolRunner.run(toolConf, new ImportTsv(), arguments) != 0) {
      return false;
    }
    BulkLoadHFiles.create(conf).bulkLoad(table, work);
    return true;
    // END 09.5
  }
}
