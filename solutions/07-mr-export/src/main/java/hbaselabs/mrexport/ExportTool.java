package hbaselabs.mrexport;

import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * A command that runs {@link TextExport}, and is safe to call from a script.
 *
 * <pre>
 * yarn jar labs.jar hbaselabs.mrexport.ExportTool TABLE OUTPUT
 * </pre>
 */
public final class ExportTool extends Configured implements Tool {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(HBaseConfiguration.create(), new ExportTool(), args));
  }

  /**
   * Runs the job, and waits for it. Whatever is already at the output path stays as it is.
   *
   * @return 0 if the job succeeded, 1 if it failed, and 2 if there are not exactly two arguments or
   *     the output path exists
   */
  @Override
  public int run(String[] args) throws Exception {
    // BEGIN 07.7
    if (args.length != 2) {
      System.err.println("Usage: ExportTool TABLE OUTPUT");
      return 2;
    }
    Path output = new Path(args[1]);
    if (output.getFileSystem(getConf()).exists(output)) {
      System.err.println(
          output.getName() + " exists. Name a new directory, or remove it yourself.");
      return 2;
    }
    Job job = TextExport.createJob(getConf(), TableName.valueOf(args[0]), output);
    return job.waitForCompletion(true) ? 0 : 1;
    // END 07.7
  }
}
