package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mapper or a reduce step that is missing from a job, or should not be there. */
final class JobStageRules {
  private static final String WRONG_RECORD =
      "Type mismatch in|cannot be cast|Pass a Delete or a Put";
  private static final String NOT_A_MUTATION =
      "Pass a Delete or a Put|cast to class \\S+\\.Mutation";

  static final List<Rule> RULES =
      List.of(
          JobEvidence.createRule(
              "mapper-not-set",
              Lesson.MR_IMPORT,
              evidence -> evidence.threw(WRONG_RECORD),
              "Job",
              JobStageRules::describeMissingMapper),
          JobEvidence.createRule(
              "mapper-of-another-job",
              Lesson.MR_IMPORT,
              evidence -> evidence.threw("The job failed"),
              "create\\w*Job setMapperClass",
              JobStageRules::describeForeignMapper),
          Rule.ofCode(
              "calls-identity-method",
              Lesson.MR_IMPORT,
              evidence -> evidence.threw(WRONG_RECORD) || evidence.hasExtra(),
              "(Table)?(Mapper\\.map|Reducer\\.reduce)\\(Object,.*",
              call -> !call.getMethod().isSynthetic(),
              "calls the inherited %s through super. That method writes its input to the output unchanged. Remove the call."),
          JobEvidence.createRule(
              "put-combiner-merges-rows",
              Lesson.MR_COPY,
              Evidence::isWrongBehavior,
              "initTableMapperJob initTableReducerJob",
              JobStageRules::describeMergedPuts),
          JobEvidence.createRule(
              "unneeded-reduce-step",
              Lesson.MR_IMPORT,
              _ -> true,
              "setNumReduceTasks initTableReducerJob",
              JobStageRules::describeUnneededReduceStep),
          JobEvidence.createRule(
              "reducer-never-runs",
              Lesson.MR_IMPORT,
              _ -> true,
              "setNumReduceTasks",
              JobStageRules::describeMapOnlyJob),
          JobEvidence.createRule(
              "reducer-not-set",
              Lesson.MR_IMPORT,
              Evidence::isWrongBehavior,
              "initTableReducerJob",
              JobStageRules::describeMissingReducer),
          JobEvidence.createRule(
              "result-for-each-reducer",
              Lesson.MR_EXPORT,
              Evidence::isWrongResult,
              "setNumReduceTasks setReducerClass",
              JobStageRules::describeSeveralReducers),
          JobEvidence.createRule(
              "task-writes-nothing",
              Lesson.MR_IMPORT,
              evidence -> evidence.isWrongResult() && evidence.comparison().countActual() == 0,
              "setReducerClass initTableReducerJob",
              JobStageRules::describeMissingWrite));

  private JobStageRules() {}

  private static @Nullable String describeMissingMapper(JobEvidence job) {
    return job.getMapperName().isEmpty()
        ? "creates a job that has no mapper class, so Hadoop's identity Mapper passes each input record on unchanged. Call setMapperClass."
        : null;
  }

  private static @Nullable String describeForeignMapper(JobEvidence job) {
    Class<?> owner = job.findClass(job.getMapperName()).orElseThrow().getNestHost();
    boolean failedInMapper =
        job.listFailureFrames().stream()
            .anyMatch(frame -> frame.getClassName().equals(job.getMapperName()));
    boolean ownerIsDriver =
        Stream.of(owner.getDeclaredMethods())
            .anyMatch(method -> method.getReturnType().getSimpleName().equals("Job"));
    return findNestedClass(job, TaskCode.MAPPER)
        .filter(_ -> failedInMapper && ownerIsDriver && !owner.equals(job.getDriverClass()))
        .map(unused ->
            "creates a job whose mapper is %s.%s, which was written for another job. %s is never used: pass it to setMapperClass."
                .formatted(
                    owner.getSimpleName(),
                    JobEvidence.getSimpleName(job.getMapperName()),
                    unused.getSimpleName()))
        .orElse(null);
  }

  private static @Nullable String describeMergedPuts(JobEvidence job) {
    if (!job.getCombinerName().endsWith(".PutCombiner") || job.getReduceTaskCount() == 0) {
      return null;
    }
    String merging =
        "HBase's PutCombiner then merges all the Puts of one map key into one Put, although they are for different rows.";
    if (job.hasOutputFormat("MultiTableOutputFormat")) {
      return "leaves the job with a reduce step, and the map key is a table's name. "
          + merging
          + " Set the number of reduce tasks to 0.";
    }
    boolean mergedUnderOneKey =
        job.evidence().hasMissing()
            && job.getCounter("REDUCE_INPUT_GROUPS") == 1
            && job.getCounter("REDUCE_INPUT_RECORDS") == job.evidence().comparison().countActual()
            && job.getCounter("MAP_OUTPUT_RECORDS") >= job.evidence().comparison().countExpected();
    return mergedUnderOneKey
            || job.listFailureFrames().stream()
                .anyMatch(frame -> frame.getClassName().endsWith(".PutCombiner"))
        ? "shuffles Puts under a map key that is not their row key. "
            + merging
            + " Use the row key as the map key."
        : null;
  }

  private static @Nullable String describeUnneededReduceStep(JobEvidence job) {
    boolean failedInShuffle =
        job.getReducerName().isEmpty()
            && job.evidence()
                .threw(
                    "Type mismatch in value from map: expected \\S+\\.(Writable|Text), received \\S+\\.Put")
            && !job.hasProperty("mapreduce.map.output.value.class")
            && !job.hasOutputFormat("HFileOutputFormat2")
            && findNestedClass(job, TaskCode.REDUCER).isEmpty();
    return job.getReduceTaskCount() > 0
            && (failedInShuffle || job.evidence().exceeds(Metric.REDUCE_TASKS))
        ? "leaves the job with a reduce step. A job has reducers even if you set no reducer class: Hadoop's own then copies each record%s. Set the number of reduce tasks to 0."
            .formatted(failedInShuffle ? ", and the shuffle needs the map output's types" : "")
        : null;
  }

  private static @Nullable String describeMapOnlyJob(JobEvidence job) {
    boolean needsReducer =
        job.evidence().exceeds(Metric.REDUCE_TASKS)
            || (!job.getReducerName().isEmpty()
                && (job.evidence().threw(NOT_A_MUTATION) || job.hasExtraLines()));
    return job.getReduceTaskCount() == 0 && needsReducer
        ? "sets the number of reduce tasks to 0, so no reducer or combiner runs, and the mappers' records are the job's output."
        : null;
  }

  private static @Nullable String describeMissingReducer(JobEvidence job) {
    boolean hasUnusedReducer = findNestedClass(job, TaskCode.REDUCER).isPresent();
    boolean needsReducer =
        (hasUnusedReducer && job.evidence().threw(NOT_A_MUTATION))
            || (job.hasExtraLines()
                && (hasUnusedReducer
                    || job.getCounter("REDUCE_INPUT_GROUPS")
                        < job.getCounter("REDUCE_INPUT_RECORDS")));
    return job.getReducerName().isEmpty() && job.getReduceTaskCount() > 0 && needsReducer
        ? "creates a job that has no reducer class, so Hadoop's identity Reducer writes each map output record unchanged. Pass your reducer to %s."
            .formatted(
                job.hasOutputFormat("TableOutputFormat")
                    ? "initTableReducerJob"
                    : "setReducerClass")
        : null;
  }

  private static @Nullable String describeSeveralReducers(JobEvidence job) {
    boolean hasCleanup =
        job.findIn(job.getReducerName(), ".*")
            .anyMatch(expression -> expression.getMethod().getName().equals("cleanup"));
    return job.getReduceTaskCount() > 1
            && job.hasExtraLines()
            && hasCleanup
            && job.evidence().comparison().countActual()
                <= job.getReduceTaskCount() * job.evidence().comparison().countExpected()
        ? "runs %d reducers. Each gets only some of the keys, and writes a result of its own in cleanup. Only a single reducer sees all the records: call setNumReduceTasks(1)."
            .formatted(job.getReduceTaskCount())
        : null;
  }

  private static @Nullable String describeMissingWrite(JobEvidence job) {
    AnswerCode code = job.evidence().code();
    boolean writes =
        code.find(TaskCode.CONTEXT_WRITE + "|\\w+\\.(put|mutate|batch)\\((Put|Mutation|List).*")
            .anyMatch(write -> !TaskCode.isIn(code, write, TaskCode.MAPPER));
    return !writes
            && job.getCounter("REDUCE_INPUT_RECORDS") > 0
            && job.getCounter("REDUCE_OUTPUT_RECORDS") == 0
        ? "sets the reducer %s, which got %,d records and has no call of context.write. Only what a reducer passes to that method reaches the job's output."
            .formatted(
                JobEvidence.getSimpleName(job.getReducerName()),
                job.getCounter("REDUCE_INPUT_RECORDS"))
        : null;
  }

  private static Optional<Class<?>> findNestedClass(JobEvidence job, String supertypeName) {
    return Stream.of(job.getDriverClass().getDeclaredClasses())
        .filter(type -> TaskCode.isSubtype(type, supertypeName))
        .findFirst();
  }
}
