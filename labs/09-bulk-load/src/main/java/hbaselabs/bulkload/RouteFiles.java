package hbaselabs.bulkload;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Route;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Turns CSV files of {@code origin,destination,count} into HFiles for a {@link Route} table. Each
 * file begins with a header line. The other lines are well formed, and in no order.
 */
public final class RouteFiles {
  private RouteFiles() {}

  /**
   * Returns the job, not yet submitted. It writes HFiles that each fit in one region of the table,
   * and leaves the table as it is.
   *
   * @param connection not yours to close
   * @param output a directory that does not exist
   */
  public static Job createJob(
      Configuration conf, Connection connection, Path input, TableName name, Path output)
      throws IOException {
    throw new NotDoneYet("09.2");
  }

  /** Turns a line into a Put. */
  public static final class RouteMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("09.2");
    }
  }
}
