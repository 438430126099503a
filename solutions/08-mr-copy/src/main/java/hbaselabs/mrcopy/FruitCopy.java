package hbaselabs.mrcopy;

import hbaselabs.datasets.Fruit;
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
    // BEGIN 08.2
    Job job = Job.getInstance(conf, "copy fruit");
    job.setJarByClass(FruitCopy.class);
    Scan scan =
        new Scan()
            .addColumn(Fruit.INFO, Fruit.NAME)
            .addColumn(Fruit.INFO, Fruit.COLOR)
            .setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        source, scan, CellMapper.class, ImmutableBytesWritable.class, Put.class, job);
    TableMapReduceUtil.initTableReducerJob(target.getNameAsString(), PutReducer.class, job);
    return job;
    // END 08.2
  }

  /** Turns a row into a Put of the selected cells. */
  public static final class CellMapper extends TableMapper<ImmutableBytesWritable, Put> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      // BEGIN 08.2
      Put put = new Put(row.getRow());
      for (Cell cell : row.rawCells()) {
        put.add(cell);
      }
      context.write(key, put);
      // END 08.2
    }
  }

  /** Writes the Puts that it gets. */
  public static final class PutReducer
      extends TableReducer<ImmutableBytesWritable, Put, NullWritable> {
    @Override
    protected void reduce(ImmutableBytesWritable key, Iterable<Put> puts, Context context)
        throws IOException, InterruptedException {
      // BEGIN 08.2
      for (Put put : puts) {
        context.write(NullWritable.get(), put);
      }
      // END 08.2
    }
  }
}
