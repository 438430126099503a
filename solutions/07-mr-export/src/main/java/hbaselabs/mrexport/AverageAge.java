package hbaselabs.mrexport;

import hbaselabs.datasets.Student;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Finds the average of {@code info:age}, a 4-byte int. Rows with no age do not count.
 *
 * <p>The output is one line: {@code average}, a tab, and the number, right to at least two
 * decimals. If no row has an age, there is no line.
 */
public final class AverageAge {
  private AverageAge() {}

  /** Returns the job, not yet submitted. The output directory does not exist. */
  public static Job createJob(Configuration conf, TableName table, Path output) throws IOException {
    // BEGIN 07.2
    Job job = Job.getInstance(conf, "average age");
    job.setJarByClass(AverageAge.class);
    // With only this column in the scan, a row that lacks it never reaches the mapper.
    Scan scan = new Scan().addColumn(Student.INFO, Student.AGE).setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        table, scan, AgeMapper.class, Text.class, IntWritable.class, job);
    job.setReducerClass(AverageReducer.class);
    FileOutputFormat.setOutputPath(job, output);
    return job;
    // END 07.2
  }

  /** Sends every age to the same reducer. */
  public static final class AgeMapper extends TableMapper<Text, IntWritable> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      // BEGIN 07.2
      int age = Bytes.toInt(row.getValue(Student.INFO, Student.AGE));
      context.write(new Text("average"), new IntWritable(age));
      // END 07.2
    }
  }

  /** Writes the average of its ages. */
  public static final class AverageReducer
      extends Reducer<Text, IntWritable, Text, DoubleWritable> {
    @Override
    protected void reduce(Text label, Iterable<IntWritable> ages, Context context)
        throws IOException, InterruptedException {
      // BEGIN 07.2
      long sum = 0;
      long count = 0;
      for (IntWritable age : ages) {
        sum += age.get();
        count++;
      }
      context.write(label, new DoubleWritable((double) sum / count));
      // END 07.2
    }
  }
}
