package hbaselabs.mrexport;

import hbaselabs.datasets.Student;
import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Writes each row of a student table as one line: the row key, then {@code info:name, sex, age,
 * department}, with tabs between them. A missing column is an empty field.
 *
 * <p>So that a row stays one line of five fields, four characters in a value are written as two: a
 * backslash as {@code \\}, a tab as {@code \t}, a line feed as {@code \n} and a carriage return as
 * {@code \r}. Row keys are plain text, and have none of these.
 */
public final class TextExport {
  private TextExport() {}

  /** Returns a job with no reduce step, not yet submitted. The output directory does not exist. */
  public static Job createJob(Configuration conf, TableName table, Path output) throws IOException {
    // BEGIN 07.1
    Job job = Job.getInstance(conf, "export students");
    job.setJarByClass(TextExport.class);
    Scan scan = new Scan().addFamily(Student.INFO).setCacheBlocks(false);
    TableMapReduceUtil.initTableMapperJob(
        table, scan, LineMapper.class, NullWritable.class, Text.class, job);
    job.setNumReduceTasks(0);
    FileOutputFormat.setOutputPath(job, output);
    return job;
    // END 07.1
  }

  /** Turns a row into a line. A text file shows nothing for a NullWritable. */
  public static final class LineMapper extends TableMapper<NullWritable, Text> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      // BEGIN 07.1
      var line = new StringJoiner("\t").add(Bytes.toString(row.getRow()));
      for (byte[] column : List.of(Student.NAME, Student.SEX, Student.AGE, Student.DEPARTMENT)) {
        byte[] value = row.getValue(Student.INFO, column);
        line.add(value == null ? "" : escapeField(Bytes.toString(value)));
      }
      context.write(NullWritable.get(), new Text(line.toString()));
      // END 07.1
    }

    // BEGIN 07.1 helper
    private static String escapeField(String value) {
      // The backslash comes first, or it would double those that the others add.
      return value
          .replace("\\", "\\\\")
          .replace("\t", "\\t")
          .replace("\n", "\\n")
          .replace("\r", "\\r");
    }
    // END 07.1
  }
}
