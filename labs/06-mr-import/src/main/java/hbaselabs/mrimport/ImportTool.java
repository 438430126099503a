package hbaselabs.mrimport;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * A command that imports lines of a row key, a separator and a name, into {@code info:name}.
 *
 * <pre>
 * yarn jar labs.jar hbaselabs.mrimport.ImportTool [-D import.separator=';'] INPUT TABLE
 * </pre>
 *
 * <p>The separator is a comma unless the option gives other text. The name is all that follows the
 * first separator. Every line has one.
 */
public final class ImportTool extends Configured implements Tool {
  public static final String SEPARATOR = "import.separator";

  public static void main(String[] args) throws Exception {
    // ToolRunner moves each -D option into the Configuration, and passes the rest to run.
    System.exit(ToolRunner.run(HBaseConfiguration.create(), new ImportTool(), args));
  }

  /**
   * Runs the job, and waits for it.
   *
   * @return 0 if the job succeeded, 1 if it failed, and 2 if there are not exactly two arguments
   */
  @Override
  public int run(String[] args) throws Exception {
    throw new NotDoneYet("06.7");
  }

  /** Turns a line into a Put. */
  public static final class NameMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      throw new NotDoneYet("06.7");
    }
  }
}
