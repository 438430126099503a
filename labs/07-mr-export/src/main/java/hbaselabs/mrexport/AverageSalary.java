package hbaselabs.mrexport;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Employee;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Finds the average {@code info:sal} of each {@code info:deptno}. Both are text; see {@link
 * Employee}. A salary can be as large as an int can. A row that lacks either does not count.
 *
 * <p>The output has a line for each department: its number, a tab, and the average, right to at
 * least two decimals.
 */
public final class AverageSalary {
  private AverageSalary() {}

  /** Returns the job, not yet submitted. The output directory does not exist. */
  public static Job createJob(Configuration conf, TableName table, Path output) throws IOException {
    throw new NotDoneYet("07.3");
  }

  /** What is known of some of a department's salaries. Its fields are yours to choose. */
  public static final class Total implements Writable {

    @Override
    public void write(DataOutput out) throws IOException {
      throw new NotDoneYet("07.3");
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      throw new NotDoneYet("07.3");
    }
  }

  /** Writes each salary under its department. */
  public static final class SalaryMapper extends TableMapper<Text, Total> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("07.3");
    }
  }

  /** Shrinks one mapper's output. Hadoop may run it on the same data never, once or many times. */
  public static final class TotalCombiner extends Reducer<Text, Total, Text, Total> {
    @Override
    protected void reduce(Text department, Iterable<Total> parts, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("07.3");
    }
  }

  /** Writes a department's average. */
  public static final class AverageReducer extends Reducer<Text, Total, Text, DoubleWritable> {
    @Override
    protected void reduce(Text department, Iterable<Total> parts, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("07.3");
    }
  }
}
