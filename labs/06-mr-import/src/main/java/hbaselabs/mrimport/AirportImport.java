package hbaselabs.mrimport;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Airport;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Imports CSV files of {@code iata,name,city,state,country,latitude,longitude} into the columns of
 * {@link Airport}: text, but for the last two, which are 8-byte doubles.
 *
 * <ul>
 *   <li>Each file is UTF-8, begins with a header line, and may have a byte-order mark and CRLF.
 *   <li>A field in double quotes can hold commas, and {@code ""} in it is one quote. A record is
 *       one line.
 *   <li>An empty field gives no cell. Headers and blank lines are skipped, and are not counted.
 *   <li>A line is bad if it is not valid CSV, has not seven fields, has no iata, has nothing but an
 *       iata, or has a coordinate that is not a number. Nothing of it is written.
 * </ul>
 */
public final class AirportImport {
  /** The job's counters. */
  public enum Lines {
    IMPORTED,
    BAD
  }

  private AirportImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    throw new NotDoneYet("06.6");
  }

  /** Turns a good line into a Put, and counts the good lines and the bad. */
  public static final class CsvMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("06.6");
    }
  }
}
