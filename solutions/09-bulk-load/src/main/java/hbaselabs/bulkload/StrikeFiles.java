package hbaselabs.bulkload;

import java.io.IOException;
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
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/**
 * Turns CSV files of bird-strike reports into HFiles, with one row for every report.
 *
 * <pre>
 * row key   the airport (field 1), #, the date (field 4), #, and then whatever you choose
 * r:line    the report's whole line, as text
 * </pre>
 *
 * <p>Each file begins with a header line, and no field is quoted. Two reports can be equal in every
 * field. Loading the same directory a second time must not add rows.
 */
public final class StrikeFiles {
  public static final byte[] R = Bytes.toBytes("r");
  public static final byte[] LINE = Bytes.toBytes("line");

  private StrikeFiles() {}

  /** Returns the job, not yet submitted, as {@link RouteFiles#createJob} does. */
  public static Job createJob(
      Configuration conf, Connection connection, Path input, TableName name, Path output)
      throws IOException {
    // BEGIN 09.4
    Job job = RouteFiles.createJob(conf, connection, input, name, output);
    job.setJobName("bird strikes to HFiles");
    job.setMapperClass(StrikeMapper.class);
    return job;
    // END 09.4
  }

  /** Turns a line into a Put. */
  public static final class StrikeMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // BEGIN 09.4
      if (offset.get() > 0) {
        String[] fields = line.toString().split(",", -1);
        String fileName = ((FileSplit) context.getInputSplit()).getPath().getName();
        // The file name and offset distinguish duplicate lines, and are stable across runs.
        String sourceLocation = fileName + ":" + offset.get();
        byte[] row = Bytes.toBytes(fields[0] + "#" + fields[3] + "#" + sourceLocation);
        context.write(
            new ImmutableBytesWritable(row), new Put(row).addColumn(R, LINE, line.copyBytes()));
      }
      // END 09.4
    }
  }
}
