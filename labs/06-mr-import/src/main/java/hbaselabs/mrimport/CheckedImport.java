package hbaselabs.mrimport;

import hbaselabs.NotDoneYet;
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
 * Imports the same columns as {@link StudentImport}, from files that have bad lines.
 *
 * <p>A good line has exactly five fields, none of them empty, and its age is a whole number from 0
 * to 150. Any other line, a blank one too, is bad: nothing of it is written, and the job goes on.
 */
public final class CheckedImport {
  /** The job's counters. Each line adds 1 to one of them. */
  public enum Lines {
    IMPORTED,
    BAD
  }

  private CheckedImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    throw new NotDoneYet("06.5");
  }

  /** Turns a good line into a Put, and counts every line. */
  public static final class CheckingMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("06.5");
    }
  }
}
