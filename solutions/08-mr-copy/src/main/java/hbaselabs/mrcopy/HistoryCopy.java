package hbaselabs.mrcopy;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.mapreduce.Job;

/** Copies a whole table: every version of every cell, each with its own timestamp. */
public final class HistoryCopy {
  private HistoryCopy() {}

  /** Returns the job, not yet submitted. The target has the same families as the source. */
  public static Job createJob(Configuration conf, TableName source, TableName target)
      throws IOException {
    // BEGIN 08.3
    Job job = Job.getInstance(conf, "copy history");
    job.setJarByClass(HistoryCopy.class);
    Scan scan = new Scan().readAllVersions().setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        source, scan, VersionMapper.class, ImmutableBytesWritable.class, Put.class, job);
    TableMapReduceUtil.initTableReducerJob(target.getNameAsString(), null, job);
    job.setNumReduceTasks(0);
    return job;
    // END 08.3
  }

  /** Turns a row into a Put of all its cells. */
  public static final class VersionMapper extends TableMapper<ImmutableBytesWritable, Put> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      // BEGIN 08.3
      Put put = new Put(row.getRow());
      for (Cell cell : row.rawCells()) {
        put.add(cell);
      }
      context.write(key, put);
      // END 08.3
    }
  }
}
