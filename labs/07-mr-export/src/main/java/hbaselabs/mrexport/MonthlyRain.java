package hbaselabs.mrexport;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Weather;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/**
 * Adds up one location's {@code w:precipitation} for each month of one year. See {@link Weather}
 * for the table.
 *
 * <p>The output has a line for each month that has rows: {@code yyyy-MM}, a tab, and the total in
 * tenths of a millimetre, as a whole number.
 */
public final class MonthlyRain {
  private MonthlyRain() {}

  /** Returns the job, not yet submitted. The output directory does not exist. */
  public static Job createJob(
      Configuration conf, TableName table, String location, int year, Path output)
      throws IOException {
    throw new NotDoneYet("07.4");
  }

  /** Writes a day's rain under its month. */
  public static final class RainMapper extends TableMapper<Text, LongWritable> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("07.4");
    }
  }
}
