package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import java.util.List;
import org.apache.hadoop.hbase.client.Scan;
import org.jspecify.annotations.Nullable;

/** A job that gives the right result, and reads or shuffles too much. */
final class JobCostRules {
  static final List<Rule> RULES =
      List.of(
          JobEvidence.createRule(
              "single-map-key",
              Lesson.MR_IMPORT,
              evidence -> evidence.exceeds(Metric.KEY_DISTRIBUTION),
              "setMapperClass initTableMapperJob",
              JobCostRules::describeSingleKey),
          JobEvidence.createRule(
              "combiner-not-set",
              Lesson.MR_EXPORT,
              evidence -> evidence.exceeds(Metric.SHUFFLED_RECORDS),
              "setReducerClass",
              JobCostRules::describeMissingCombiner),
          JobEvidence.createRule(
              "job-scan-without-range",
              Lesson.MR_EXPORT,
              evidence -> evidence.exceeds(Metric.MAP_TASKS),
              "Scan",
              JobCostRules::describeOpenRange),
          JobEvidence.createRule(
              "job-scan-without-columns",
              Lesson.MR_EXPORT,
              evidence -> evidence.exceeds(Metric.CELLS_OR_BYTES_RETURNED),
              "addFamily Scan",
              JobCostRules::describeWholeFamilies),
          new Rule(
              "connection-for-each-record",
              Lesson.MR_IMPORT,
              evidence -> evidence.exceeds(Metric.CONNECTIONS),
              evidence ->
                  evidence
                      .code()
                      .findCalls("createConnection")
                      .filter(call -> call.getMethod().getName().matches("map|reduce"))
                      .map(call ->
                          Finding.at(
                              call.getLocation(),
                              "opens a Connection in %s, which runs for each record or key. A Connection is costly to open, and the job's output has one already. Pass each Put to context.write."
                                  .formatted(call.getMethod().getName())))));

  private JobCostRules() {}

  private static @Nullable String describeSingleKey(JobEvidence job) {
    return job.getCounter("REDUCE_INPUT_GROUPS") == 1 && job.getCounter("REDUCE_INPUT_RECORDS") > 1
        ? "sets the mapper %s, which writes every record under one key. One key means one call of reduce, on one machine, however many reducers there are. Use the row key as the map key."
            .formatted(JobEvidence.getSimpleName(job.getMapperName()))
        : null;
  }

  /** With one key, the records are a ranking's candidates rather than a group's values. */
  private static @Nullable String describeMissingCombiner(JobEvidence job) {
    long recordCount = job.getCounter("REDUCE_INPUT_RECORDS");
    long keyCount = job.getCounter("REDUCE_INPUT_GROUPS");
    return job.getCombinerName().isEmpty() && keyCount > 1 && recordCount > 10 * keyCount
        ? "creates a job that has no combiner, so %,d records were shuffled for %,d keys. A combiner aggregates them in each map task. Hadoop uses one only after setCombinerClass."
            .formatted(recordCount, keyCount)
        : null;
  }

  private static @Nullable String describeOpenRange(JobEvidence job) {
    Scan scan = job.job().listScans().getFirst();
    boolean hasStart = scan.getStartRow().length > 0;
    boolean hasStop = scan.getStopRow().length > 0;
    return hasStart && hasStop
        ? null
        : "gives the job a Scan with no %s row. There is a map task for each region between the start and stop rows. A filter, or an if in the mapper, does not narrow that range."
            .formatted(hasStart ? "stop" : hasStop ? "start" : "start or stop");
  }

  private static @Nullable String describeWholeFamilies(JobEvidence job) {
    Scan scan = job.job().listScans().getFirst();
    return scan.getFamilyMap().values().stream()
            .allMatch(qualifiers -> qualifiers == null || qualifiers.isEmpty())
        ? "gives the job a Scan of %s. Every cell that a Scan asks for is read and sent to a mapper. Name the columns in the Scan, with addColumn."
            .formatted(scan.hasFamilies() ? "a whole family" : "whole rows")
        : null;
  }
}
