package hbaselabs.mrcopy;

import hbaselabs.datasets.Weather;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.hbase.mapreduce.TableReducer;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/**
 * Sums up a {@link Weather} table, with a row for each location and year.
 *
 * <pre>
 * row key      location#yyyy as text, such as Seattle#2014
 * s:days       8-byte long: the number of days
 * s:warmest    4-byte int: the highest w:temp_max, which can be negative
 * </pre>
 *
 * <p>Running the job again gives the same table.
 */
public final class YearSummary {
  public static final byte[] S = Bytes.toBytes("s");
  public static final byte[] DAYS = Bytes.toBytes("days");
  public static final byte[] WARMEST = Bytes.toBytes("warmest");

  private YearSummary() {}

  /** Returns the job, not yet submitted. The target exists, with the family {@code s}. */
  public static Job createJob(Configuration conf, TableName source, TableName target)
      throws IOException {
    // BEGIN 08.4
    Job job = Job.getInstance(conf, "summarize years");
    job.setJarByClass(YearSummary.class);
    Scan scan = new Scan().addColumn(Weather.W, Weather.TEMP_MAX).setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        source, scan, DayMapper.class, Text.class, IntWritable.class, job);
    TableMapReduceUtil.initTableReducerJob(target.getNameAsString(), YearReducer.class, job);
    return job;
    // END 08.4
  }

  /** Writes a day's temperature under its location and year. */
  public static final class DayMapper extends TableMapper<Text, IntWritable> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      // BEGIN 08.4
      String rowKey = Bytes.toString(row.getRow());
      String year = rowKey.substring(0, rowKey.length() - "-MM-dd".length());
      int temperature = Bytes.toInt(row.getValue(Weather.W, Weather.TEMP_MAX));
      context.write(new Text(year), new IntWritable(temperature));
      // END 08.4
    }
  }

  /** Writes one year's row. */
  public static final class YearReducer extends TableReducer<Text, IntWritable, NullWritable> {
    @Override
    protected void reduce(Text year, Iterable<IntWritable> temperatures, Context context)
        throws IOException, InterruptedException {
      // BEGIN 08.4
      long days = 0;
      int maxTemperature = Integer.MIN_VALUE;
      for (IntWritable temperature : temperatures) {
        days++;
        maxTemperature = Math.max(maxTemperature, temperature.get());
      }
      Put put =
          new Put(year.copyBytes())
              .addColumn(S, DAYS, Bytes.toBytes(days))
              .addColumn(S, WARMEST, Bytes.toBytes(maxTemperature));
      context.write(NullWritable.get(), put);
      // END 08.4
    }
  }
}
