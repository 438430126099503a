package hbaselabs.mrexport;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Route;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Finds the N routes with the most flights. See {@link Route} for the table.
 *
 * <p>The output has a line for each: its row key, a tab, and its count. The busiest comes first,
 * and routes with the same count come in key order. With fewer than N routes, all are written.
 */
public final class BusiestRoutes {
  private BusiestRoutes() {}

  /**
   * Returns the job, not yet submitted. The output directory does not exist, and N is at least 1.
   */
  public static Job createJob(Configuration conf, TableName table, int n, Path output)
      throws IOException {
    throw new NotDoneYet("07.5");
  }

  /** Finds the best routes of one region. */
  public static final class TopMapper extends TableMapper<Text, IntWritable> {

    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context) {
      throw new NotDoneYet("07.5");
    }

    /** Is called once, after the last row. */
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      throw new NotDoneYet("07.5");
    }
  }

  /** Finds the best of the regions' best. */
  public static final class TopReducer extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text route, Iterable<IntWritable> counts, Context context) {
      throw new NotDoneYet("07.5");
    }

    /** Is called once, after the last key. */
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      throw new NotDoneYet("07.5");
    }
  }
}
