package hbaselabs.mrcopy;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Fruit;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.hbase.mapreduce.TableReducer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;

/**
 * Copies {@code info:name} and {@code info:color} of a {@link Fruit} table, and no other column,
 * through a reducer. A row that has neither is not copied.
 */
public final class FruitCopy {
  private FruitCopy() {}

  /** Returns the job, not yet submitted. The target exists, with the family {@code info}. */
  public static Job createJob(Configuration conf, TableName source, TableName target)
      throws IOException {
    throw new NotDoneYet("08.2");
  }

  /** Turns a row into a Put of the selected cells. */
  public static final class CellMapper extends TableMapper<ImmutableBytesWritable, Put> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("08.2");
    }
  }

  /** Writes the Puts that it gets. */
  public static final class PutReducer
      extends TableReducer<ImmutableBytesWritable, Put, NullWritable> {
    @Override
    protected void reduce(ImmutableBytesWritable key, Iterable<Put> puts, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("08.2");
    }
  }
}
