package hbaselabs.bulkload;

import hbaselabs.datasets.Fruit;
import java.io.IOException;
import java.time.Instant;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Turns a dated price list into HFiles for a {@link Fruit} table that already has rows.
 *
 * <p>A line is an id, a comma and a price for {@code info:price}, as text. There is no header. A
 * line with an empty price changes nothing. Lists can be loaded in any order: afterwards, each
 * fruit shows the price with the latest time, whether that came from a list or from a client's Put.
 */
public final class PriceFiles {
  // BEGIN 09.6 helper
  private static final String VALID_FROM_KEY = "prices.valid.from";

  // END 09.6

  private PriceFiles() {}

  /**
   * Returns the job, not yet submitted, as {@link RouteFiles#createJob} does.
   *
   * @param validFrom the time of this list's prices
   */
  public static Job createJob(
      Configuration conf,
      Connection connection,
      Path input,
      Instant validFrom,
      TableName name,
      Path output)
      throws IOException {
    // BEGIN 09.6
    Job job = RouteFiles.createJob(conf, connection, input, name, output);
    job.setJobName("prices to HFiles");
    job.setMapperClass(PriceMapper.class);
    job.getConfiguration().setLong(VALID_FROM_KEY, validFrom.toEpochMilli());
    return job;
    // END 09.6
  }

  /** Turns a line into a Put. */
  public static final class PriceMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // BEGIN 09.6
      String[] fields = line.toString().split(",", -1);
      if (!fields[1].isEmpty()) {
        long timestamp = Long.parseLong(context.getConfiguration().get(VALID_FROM_KEY));
        Put put =
            new Put(Bytes.toBytes(fields[0]))
                .addColumn(Fruit.INFO, Fruit.PRICE, timestamp, Bytes.toBytes(fields[1]));
        context.write(new ImmutableBytesWritable(put.getRow()), put);
      }
      // END 09.6
    }
  }
}
