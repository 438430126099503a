package hbaselabs.mrimport;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Student;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.mapreduce.TableReducer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Imports lines like {@code 95011,李明,男,18,MA} through a mapper and a reducer. The first field is
 * the row key. The others go to {@code info:name, sex, age, department}, as text. Every line is
 * well formed, and no id comes twice. {@link Student} has constants for the columns.
 */
public final class StudentImport {
  private StudentImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    throw new NotDoneYet("06.1");
  }

  /** Passes each line on, under a key that spreads the lines over the reducers. */
  public static final class LineMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("06.1");
    }
  }

  /** Turns each line into a Put. */
  public static final class PutReducer extends TableReducer<Text, Text, NullWritable> {
    @Override
    protected void reduce(Text key, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("06.1");
    }
  }
}
