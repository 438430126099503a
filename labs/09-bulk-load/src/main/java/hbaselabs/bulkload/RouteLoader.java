package hbaselabs.bulkload;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** A whole bulk load: writes the HFiles of {@link RouteFiles}, then hands them to the table. */
public final class RouteLoader {
  private RouteLoader() {}

  /**
   * Loads the routes, with no Put reaching a server. If the job fails, nothing is loaded.
   *
   * @param connection not yours to close
   * @param work a directory that does not exist, for the HFiles
   * @return whether the rows are now in the table
   */
  public static boolean load(
      Configuration conf, Connection connection, Path input, TableName table, Path work)
      throws IOException, InterruptedException, ClassNotFoundException {
    throw new NotDoneYet("09.3");
  }
}
