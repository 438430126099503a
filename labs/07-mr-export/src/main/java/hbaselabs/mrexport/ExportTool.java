package hbaselabs.mrexport;

import hbaselabs.NotDoneYet;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.hbase.HBaseConfiguration;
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
    throw new NotDoneYet("07.7");
  }
}
