package hbaselabs.mrexport;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Finds the average of {@code info:age}, a 4-byte int. Rows with no age do not count.
 *
 * <p>The output is one line: {@code average}, a tab, and the number, right to at least two
 * decimals. If no row has an age, there is no line.
 */
public final class AverageAge {
  private AverageAge() {}

  /** Returns the job, not yet submitted. The output directory does not exist. */
  public static Job createJob(Configuration conf, TableName table, Path output) throws IOException {
    throw new NotDoneYet("07.2");
  }

  /** Sends every age to the same reducer. */
  public static final class AgeMapper extends TableMapper<Text, IntWritable> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("07.2");
    }
  }

  /** Writes the average of its ages. */
  public static final class AverageReducer
      extends Reducer<Text, IntWritable, Text, DoubleWritable> {
    @Override
    protected void reduce(Text label, Iterable<IntWritable> ages, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("07.2");
    }
  }
}
