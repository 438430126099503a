package hbaselabs.testkit.internal.mapreduce;

import java.io.File;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** The main class of a JVM that runs the job in a configuration file. It needs only Hadoop. */
public final class JobMain {
  private JobMain() {}

  static void main(String[] arguments) throws Exception {
    var configuration = new Configuration();
    configuration.addResource(new Path(new File(arguments[0]).toURI()));
    System.exit(Job.getInstance(configuration).waitForCompletion(false) ? 0 : 1);
  }
}
