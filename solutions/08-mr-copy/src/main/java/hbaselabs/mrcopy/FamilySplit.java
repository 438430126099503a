package hbaselabs.mrcopy;

import hbaselabs.datasets.User;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.MultiTableOutputFormat;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.mapreduce.Job;

/**
 * Splits a {@link User} table in one pass: the family {@code base_info} goes to one table, and
 * {@code extra_info} to another. Keys, families and qualifiers stay as they are.
 */
public final class FamilySplit {
  // BEGIN 08.5 helper
  private static final String TARGET_TABLE_KEY_PREFIX = "split.table.for.";

  // END 08.5

  private FamilySplit() {}

  /** Returns the job, not yet submitted. Each target exists, with its one family. */
  public static Job createJob(Configuration conf, TableName source, TableName base, TableName extra)
      throws IOException {
    // BEGIN 08.5
    Job job = Job.getInstance(conf, "split families");
    job.setJarByClass(FamilySplit.class);
    job.getConfiguration().set(TARGET_TABLE_KEY_PREFIX + "base_info", base.getNameAsString());
    job.getConfiguration().set(TARGET_TABLE_KEY_PREFIX + "extra_info", extra.getNameAsString());
    Scan scan = new Scan().setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        source, scan, RoutingMapper.class, ImmutableBytesWritable.class, Put.class, job);
    job.setOutputFormatClass(MultiTableOutputFormat.class);
    job.setNumReduceTasks(0);
    return job;
    // END 08.5
  }

  /** Turns a row into a Put for each of its families. */
  public static final class RoutingMapper extends TableMapper<ImmutableBytesWritable, Put> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      // BEGIN 08.5
      for (byte[] family : List.of(User.BASE_INFO, User.EXTRA_INFO)) {
        Put put = new Put(row.getRow());
        for (Cell cell : row.rawCells()) {
          if (CellUtil.matchingFamily(cell, family)) {
            put.add(cell);
          }
        }
        if (!put.isEmpty()) {
          String table =
              context.getConfiguration().get(TARGET_TABLE_KEY_PREFIX + Bytes.toString(family));
          context.write(new ImmutableBytesWritable(Bytes.toBytes(table)), put);
        }
      }
      // END 08.5
    }
  }
}
