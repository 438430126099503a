package hbaselabs.mrcopy;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.User;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.mapreduce.Job;

/**
 * Splits a {@link User} table in one pass: the family {@code base_info} goes to one table, and
 * {@code extra_info} to another. Keys, families and qualifiers stay as they are.
 */
public final class FamilySplit {
  private FamilySplit() {}

  /** Returns the job, not yet submitted. Each target exists, with its one family. */
  public static Job createJob(Configuration conf, TableName source, TableName base, TableName extra)
      throws IOException {
    throw new NotDoneYet("08.5");
  }

  /** Turns a row into a Put for each of its families. */
  public static final class RoutingMapper extends TableMapper<ImmutableBytesWritable, Put> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("08.5");
    }
  }
}
