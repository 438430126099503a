package hbaselabs.mrimport;

import hbaselabs.datasets.Student;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * Imports the same columns as {@link StudentImport}, from files that have bad lines.
 *
 * <p>A good line has exactly five fields, none of them empty, and its age is a whole number from 0
 * to 150. Any other line, a blank one too, is bad: nothing of it is written, and the job goes on.
 */
public final class CheckedImport {
  /** The job's counters. Each line adds 1 to one of them. */
  public enum Lines {
    IMPORTED,
    BAD
  }

  private CheckedImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    // BEGIN 06.5
    Job job = Job.getInstance(conf, "import and check students");
    job.setJarByClass(CheckedImport.class);
    FileInputFormat.addInputPath(job, input);
    job.setMapperClass(CheckingMapper.class);
    TableMapReduceUtil.initTableReducerJob(table.getNameAsString(), null, job);
    job.setNumReduceTasks(0);
    return job;
    // END 06.5
  }

  /** Turns a good line into a Put, and counts every line. */
  public static final class CheckingMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // BEGIN 06.5
      List<String> fields = List.of(line.toString().split(",", -1));
      if (fields.size() != 5 || fields.contains("") || !isValidAge(fields.get(3))) {
        context.getCounter(Lines.BAD).increment(1);
        return;
      }
      Put put =
          new Put(Bytes.toBytes(fields.get(0)))
              .addColumn(Student.INFO, Student.NAME, Bytes.toBytes(fields.get(1)))
              .addColumn(Student.INFO, Student.SEX, Bytes.toBytes(fields.get(2)))
              .addColumn(Student.INFO, Student.AGE, Bytes.toBytes(fields.get(3)))
              .addColumn(Student.INFO, Student.DEPARTMENT, Bytes.toBytes(fields.get(4)));
      context.write(new ImmutableBytesWritable(put.getRow()), put);
      context.getCounter(Lines.IMPORTED).increment(1);
      // END 06.5
    }

    // BEGIN 06.5 helper
    private static boolean isValidAge(String text) {
      try {
        int age = Integer.parseInt(text);
        return age >= 0 && age <= 150;
      } catch (NumberFormatException _) {
        return false;
      }
    }
    // END 06.5
  }
}
