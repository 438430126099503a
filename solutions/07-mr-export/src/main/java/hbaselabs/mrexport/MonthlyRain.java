package hbaselabs.mrexport;

import hbaselabs.datasets.Weather;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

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
    // BEGIN 07.4
    Job job = Job.getInstance(conf, "monthly rain");
    job.setJarByClass(MonthlyRain.class);
    Scan scan =
        new Scan()
            .setStartStopRowForPrefixScan(Bytes.toBytes(location + "#" + year + "-"))
            .addColumn(Weather.W, Weather.PRECIPITATION)
            .setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        table, scan, RainMapper.class, Text.class, LongWritable.class, job);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    FileOutputFormat.setOutputPath(job, output);
    return job;
    // END 07.4
  }

  /** Writes a day's rain under its month. */
  public static final class RainMapper extends TableMapper<Text, LongWritable> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      // BEGIN 07.4
      String day = Bytes.toString(row.getRow());
      String month = day.substring(day.lastIndexOf('#') + 1, day.lastIndexOf('-'));
      int rain = Bytes.toInt(row.getValue(Weather.W, Weather.PRECIPITATION));
      context.write(new Text(month), new LongWritable(rain));
      // END 07.4
    }
  }
}
