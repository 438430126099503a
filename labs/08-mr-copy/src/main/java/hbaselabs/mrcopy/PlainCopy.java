package hbaselabs.mrcopy;

import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.mapreduce.Import;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * A finished command that copies a table. Task 08.7 packs it and starts it.
 *
 * <pre>
 * yarn jar copy.jar hbaselabs.mrcopy.PlainCopy SOURCE TARGET
 * </pre>
 */
public final class PlainCopy extends Configured implements Tool {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(HBaseConfiguration.create(), new PlainCopy(), args));
  }

  /** What is copied. Java needs the types of all public methods before it can find main. */
  public static Scan scan() {
    return new Scan().setCacheBlocks(false);
  }

  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: PlainCopy SOURCE TARGET");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "plain copy");
    job.setJarByClass(PlainCopy.class);
    TableMapReduceUtil.initTableMapperJob(args[0], scan(), Import.Importer.class, null, null, job);
    TableMapReduceUtil.initTableReducerJob(args[1], null, job);
    job.setNumReduceTasks(0);
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
