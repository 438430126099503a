package hbaselabs.testkit.internal.explanation;

import hbaselabs.testkit.internal.explanation.TestExplanation.JobFlow;
import hbaselabs.testkit.internal.trace.TracedJob;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.mapreduce.TableInputFormat;
import org.apache.hadoop.hbase.mapreduce.TableOutputFormat;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Describes a job from its configuration and counters. */
final class JobFlows {
  private JobFlows() {}

  static JobFlow describe(TracedJob job) {
    Configuration configuration = job.configuration();
    return new JobFlow(
        describeFormat(
            configuration, MRJobConfig.INPUT_FORMAT_CLASS_ATTR, TableInputFormat.INPUT_TABLE),
        describeFormat(
            configuration, MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, TableOutputFormat.OUTPUT_TABLE),
        job.mapTaskCount(),
        Costs.readCounter(job, TaskCounter.MAP_INPUT_RECORDS),
        Literals.formatClassName(configuration.get(MRJobConfig.MAP_CLASS_ATTR, "Mapper")),
        Costs.readCounter(job, TaskCounter.MAP_OUTPUT_RECORDS),
        Optional.ofNullable(configuration.get(MRJobConfig.COMBINE_CLASS_ATTR))
            .filter(_ -> Costs.readCounter(job, TaskCounter.COMBINE_INPUT_RECORDS) > 0)
            .map(Literals::formatClassName)
            .orElse(null),
        Costs.readCounter(job, TaskCounter.COMBINE_OUTPUT_RECORDS),
        job.getReduceTaskCount(),
        Costs.readCounter(job, TaskCounter.REDUCE_INPUT_RECORDS),
        Costs.readCounter(job, TaskCounter.REDUCE_SHUFFLE_BYTES),
        job.recordsByReducer(),
        Literals.formatClassName(configuration.get(MRJobConfig.REDUCE_CLASS_ATTR, "Reducer")),
        Costs.readCounter(job, TaskCounter.REDUCE_INPUT_GROUPS),
        Costs.readCounter(job, TaskCounter.REDUCE_OUTPUT_RECORDS),
        job.failure().map(ExceptionUtils::getRootCause).map(Literals::formatError).orElse(null));
  }

  private static String describeFormat(Configuration job, String formatKey, String tableKey) {
    String format = Literals.formatClassName(job.get(formatKey, "Text"));
    return switch (format) {
      case "Text", "TextInputFormat", "TextOutputFormat" -> "text files";
      case "HFileOutputFormat2" -> "HFiles";
      case "TableSnapshotInputFormat" -> "a snapshot";
      case "MultiTableInputFormat", "MultiTableOutputFormat" -> "several tables";
      case "NullOutputFormat" -> "no output";
      case "TableInputFormat", "TableOutputFormat" ->
          "'" + Literals.removeGeneratedNames(job.get(tableKey, "")) + "'";
      default -> format;
    };
  }
}
