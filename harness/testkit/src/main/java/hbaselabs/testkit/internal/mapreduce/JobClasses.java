package hbaselabs.testkit.internal.mapreduce;

import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/** Finds the classes that a job's author wrote. */
final class JobClasses {
  private JobClasses() {}

  /** Returns the job's mapper and reducer, unless Hadoop or HBase supplied them. */
  static Stream<Class<?>> findUserClasses(Configuration job) {
    return Stream.of(Job.MAP_CLASS_ATTR, Job.REDUCE_CLASS_ATTR)
        .<Class<?>>flatMap(key -> Stream.ofNullable(job.getClass(key, null)))
        .filter(type -> !type.getName().startsWith("org.apache."));
  }
}
