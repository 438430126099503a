package hbaselabs.mrimport;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Imports the same files as {@link FruitImport} into the same rows, with no reduce step. */
public final class DirectImport {
  private DirectImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    // BEGIN 06.4
    Job job = Job.getInstance(conf, "import fruit, map-only");
    job.setJarByClass(DirectImport.class);
    FileInputFormat.addInputPath(job, input);
    job.setMapperClass(FruitImport.PutMapper.class);
    // With no reducer class, this only makes the table the job's output.
    TableMapReduceUtil.initTableReducerJob(table.getNameAsString(), null, job);
    job.setNumReduceTasks(0);
    return job;
    // END 06.4
  }
}
