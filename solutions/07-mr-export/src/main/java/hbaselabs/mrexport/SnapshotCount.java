package hbaselabs.mrexport;

import hbaselabs.datasets.Airport;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/**
 * Counts the airports of each {@code info:state} in a snapshot, and leaves the region servers
 * alone. A row with no state does not count.
 *
 * <p>The output has a line for each state: its name, a tab, and its count.
 */
public final class SnapshotCount {
  private SnapshotCount() {}

  /**
   * Returns the job, not yet submitted.
   *
   * @param snapshot the name of a snapshot of an {@link Airport} table
   * @param scratch a directory on HDFS in which HBase may lay out the snapshot's regions
   * @param output a directory that does not exist
   */
  public static Job createJob(Configuration conf, String snapshot, Path scratch, Path output)
      throws IOException {
    // BEGIN 07.6
    Job job = Job.getInstance(conf, "airports by state");
    job.setJarByClass(SnapshotCount.class);
    Scan scan = new Scan().addColumn(Airport.INFO, Airport.STATE);
    TableMapReduceUtil.initTableSnapshotMapperJob(
        snapshot, scan, StateMapper.class, Text.class, LongWritable.class, job, true, scratch);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    FileOutputFormat.setOutputPath(job, output);
    return job;
    // END 07.6
  }

  /** Writes a 1 under each airport's state. */
  public static final class StateMapper extends TableMapper<Text, LongWritable> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      // BEGIN 07.6
      context.write(new Text(row.getValue(Airport.INFO, Airport.STATE)), new LongWritable(1));
      // END 07.6
    }
  }
}
