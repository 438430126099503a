package hbaselabs.testkit.internal.mapreduce;

import java.io.IOException;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.security.Credentials;

/**
 * Hadoop's local runner, with a separate class loader for the tasks. On a cluster, tasks share no
 * static field with the driver.
 */
final class IsolatedJobRunner extends LocalJobRunner {
  private final UnaryOperator<ClassLoader> taskLoaderFactory;

  /** {@code taskLoaderFactory} takes the driver's class loader, and returns that of the tasks. */
  IsolatedJobRunner(Configuration job, UnaryOperator<ClassLoader> taskLoaderFactory)
      throws IOException {
    super(job);
    this.taskLoaderFactory = taskLoaderFactory;
  }

  @Override
  public JobStatus submitJob(JobID id, String submitDirectory, Credentials credentials)
      throws IOException {
    // The job's threads inherit the context class loader.
    Thread driver = Thread.currentThread();
    ClassLoader driverLoader = driver.getContextClassLoader();
    driver.setContextClassLoader(taskLoaderFactory.apply(driverLoader));
    try {
      return super.submitJob(id, submitDirectory, credentials);
    } finally {
      driver.setContextClassLoader(driverLoader);
    }
  }
}
