package hbaselabs.mrimport;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.mapreduce.Job;

/** Imports the same files as {@link FruitImport} into the same rows, with no reduce step. */
public final class DirectImport {
  private DirectImport() {}

  /** Returns the job, not yet submitted. The input is a directory, and the table exists. */
  public static Job createJob(Configuration conf, Path input, TableName table) throws IOException {
    throw new NotDoneYet("06.4");
  }
}
