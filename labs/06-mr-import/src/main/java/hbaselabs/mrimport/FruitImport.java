package hbaselabs.mrimport;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableReducer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Imports lines of id, name and color, with tabs between them, into {@code info:name} and {@code
 * info:color}. The mapper builds the Puts, and a reducer passes them on.
 *
 * <p>Every line has both tabs, but its name and color can be empty. An empty field gives no cell,
 * and a line with neither gives no row. A fruit's name and its color can come on separate lines.
 */
public final class FruitImport {
  private FruitImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    throw new NotDoneYet("06.3");
  }

  /** Turns a line into a Put, under its row key. */
  public static final class PutMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("06.3");
    }
  }

  /** Writes the Puts that it gets. */
  public static final class PassingReducer
      extends TableReducer<ImmutableBytesWritable, Put, NullWritable> {
    @Override
    protected void reduce(ImmutableBytesWritable row, Iterable<Put> puts, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("06.3");
    }
  }
}
