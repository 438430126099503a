package hbaselabs.mrimport;

import hbaselabs.datasets.Student;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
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
    // BEGIN 06.7
    if (args.length != 2) {
      System.err.println("Usage: ImportTool [-D " + SEPARATOR + "=TEXT] INPUT TABLE");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "import names");
    job.setJarByClass(ImportTool.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    job.setMapperClass(NameMapper.class);
    TableMapReduceUtil.initTableReducerJob(args[1], null, job);
    job.setNumReduceTasks(0);
    return job.waitForCompletion(true) ? 0 : 1;
    // END 06.7
  }

  /** Turns a line into a Put. */
  public static final class NameMapper
      extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    // BEGIN 06.7 helper
    private String separator = ",";

    @Override
    protected void setup(Context context) {
      separator = context.getConfiguration().get(SEPARATOR, separator);
    }

    // END 06.7

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // BEGIN 06.7
      String[] fields = line.toString().split(Pattern.quote(separator), 2);
      byte[] row = Bytes.toBytes(fields[0]);
      Put put = new Put(row).addColumn(Student.INFO, Student.NAME, Bytes.toBytes(fields[1]));
      context.write(new ImmutableBytesWritable(row), put);
      // END 06.7
    }
  }
}
