package hbaselabs.mrexport;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapper;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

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
    throw new NotDoneYet("07.1");
  }

  /** Turns a row into a line. A text file shows nothing for a NullWritable. */
  public static final class LineMapper extends TableMapper<NullWritable, Text> {
    @Override
    protected void map(ImmutableBytesWritable key, Result row, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("07.1");
    }
  }
}
