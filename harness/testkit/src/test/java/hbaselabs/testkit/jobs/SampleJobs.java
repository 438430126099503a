package hbaselabs.testkit.jobs;

import static hbaselabs.testkit.Shell.key;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/** Small jobs for testing the job support. */
final class SampleJobs {
  static final String KEY = "sample.key";
  static String setByDriver = "";

  enum SampleCounter {
    LINES,
    DRIVER_FIELD_LENGTH
  }

  private SampleJobs() {}

  /** Writes each line as its own key, or under the key that {@link #KEY} names. */
  static Job createLineJob(Configuration conf, Path input) throws IOException {
    Job job = Job.getInstance(conf);
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, input.suffix("-out"));
    job.setMapperClass(LineMapper.class);
    job.setReducerClass(KeyReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    return job;
  }

  static Job createScanJob(Configuration conf, TableName table) throws IOException {
    Job job = Job.getInstance(conf);
    TableMapReduceUtil.initTableMapperJob(table, new Scan(), RowMapper.class, null, null, job);
    job.setOutputFormatClass(NullOutputFormat.class);
    job.setNumReduceTasks(0);
    return job;
  }

  static final class LineMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (line.toString().equals("bad for the mapper")) {
        throw new IllegalStateException("from map");
      }
      context.getCounter(SampleCounter.LINES).increment(1);
      context.getCounter(SampleCounter.DRIVER_FIELD_LENGTH).increment(setByDriver.length());
      context.write(
          new Text(context.getConfiguration().get(KEY, line.toString())), NullWritable.get());
    }
  }

  static final class KeyReducer extends Reducer<Text, NullWritable, Text, NullWritable> {
    @Override
    protected void reduce(Text key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      if (key.toString().equals("bad for the reducer")) {
        throw new IllegalStateException("from reduce");
      }
      context.write(key, NullWritable.get());
    }
  }

  static final class RowMapper extends TableMapper<NullWritable, NullWritable> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context) {
      Objects.requireNonNull(row.getValue(key("info"), key("name")));
    }
  }

  static final class FirstReducerOnly extends Partitioner<Text, NullWritable> {
    @Override
    public int getPartition(Text key, NullWritable value, int reducers) {
      return 0;
    }
  }
}
