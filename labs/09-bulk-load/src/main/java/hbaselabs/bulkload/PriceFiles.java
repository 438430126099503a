package hbaselabs.bulkload;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Fruit;
import java.io.IOException;
import java.time.Instant;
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
 * Turns a dated price list into HFiles for a {@link Fruit} table that already has rows.
 *
 * <p>A line is an id, a comma and a price for {@code info:price}, as text. There is no header. A
 * line with an empty price changes nothing. Lists can be loaded in any order: afterwards, each
 * fruit shows the price with the latest time, whether that came from a list or from a client's Put.
 */
public final class PriceFiles {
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
    throw new NotDoneYet("09.6");
  }

  /** Turns a line into a Put. */
  public static final class PriceMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("09.6");
    }
  }
}
