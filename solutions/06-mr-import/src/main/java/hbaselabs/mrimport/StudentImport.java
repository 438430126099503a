package hbaselabs.mrimport;

import hbaselabs.datasets.Student;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableReducer;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * Imports lines like {@code 95011,李明,男,18,MA} through a mapper and a reducer. The first field is
 * the row key. The others go to {@code info:name, sex, age, department}, as text. Every line is
 * well formed, and no id comes twice. {@link Student} has constants for the columns.
 */
public final class StudentImport {
  private StudentImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    // BEGIN 06.1
    Job job = Job.getInstance(conf, "import students");
    job.setJarByClass(StudentImport.class);
    FileInputFormat.addInputPath(job, input);
    job.setMapperClass(LineMapper.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(Text.class);
    TableMapReduceUtil.initTableReducerJob(table.getNameAsString(), PutReducer.class, job);
    return job;
    // END 06.1
  }

  /** Passes each line on, under a key that spreads the lines over the reducers. */
  public static final class LineMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // BEGIN 06.1
      String id = line.toString().split(",", 2)[0];
      context.write(new Text(id), line);
      // END 06.1
    }
  }

  /** Turns each line into a Put. */
  public static final class PutReducer extends TableReducer<Text, Text, NullWritable> {
    @Override
    protected void reduce(Text key, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      // BEGIN 06.1
      for (Text line : lines) {
        String[] fields = line.toString().split(",", -1);
        Put put =
            new Put(Bytes.toBytes(fields[0]))
                .addColumn(Student.INFO, Student.NAME, Bytes.toBytes(fields[1]))
                .addColumn(Student.INFO, Student.SEX, Bytes.toBytes(fields[2]))
                .addColumn(Student.INFO, Student.AGE, Bytes.toBytes(fields[3]))
                .addColumn(Student.INFO, Student.DEPARTMENT, Bytes.toBytes(fields[4]));
        context.write(NullWritable.get(), put);
      }
      // END 06.1
    }
  }
}
