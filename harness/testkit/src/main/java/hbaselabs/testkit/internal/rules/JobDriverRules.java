package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.Expression;
import java.util.List;
import java.util.stream.Stream;

/** A driver that builds its job from the wrong Configuration, or mishandles the job's run. */
final class JobDriverRules {
  private static final String FRESH_CONFIGURATION =
      "new (HBase)?Configuration\\((boolean)?\\)|HBaseConfiguration\\.create\\(\\)";
  private static final String GETTER = "Configuration\\.get\\w*\\(String.*";
  private static final String RUN_JOB = "Job\\.waitForCompletion\\(.*|ToolRunner\\.run\\(.*";

  static final List<Rule> RULES =
      List.of(
          Rule.ofCode(
              "job-already-submitted",
              Lesson.MR_IMPORT,
              evidence ->
                  evidence.failure().message().contains("is already submitted")
                      || evidence.threw("Job in state RUNNING instead of DEFINE"),
              "Job\\.(waitForCompletion|submit)\\(.*",
              "calls %s, which submits the job. A job is submitted once, and cannot be changed after that. A method that returns a Job only describes it: its caller submits it."),
          new Rule(
              "fresh-configuration",
              Lesson.MR_IMPORT,
              Evidence::isWrongBehavior,
              JobDriverRules::findFreshConfigurations),
          new Rule(
              "configuration-key-never-set",
              Lesson.MR_IMPORT,
              Evidence::isWrongBehavior,
              JobDriverRules::findUnsetKeys),
          new Rule(
              "job-result-ignored",
              Lesson.MR_IMPORT,
              Evidence::isWrongBehavior,
              JobDriverRules::findIgnoredResults),
          Rule.ofCode(
              "counter-by-name",
              Lesson.MR_IMPORT,
              evidence -> evidence.failure().message().matches("(?s)The counter \\w+ is 0,.*"),
              "[\\w$]*Context\\.getCounter\\(String,String\\)",
              "names a counter with two strings. An enum's counter is in the group of the enum's full class name, so that is another counter. Pass the enum constant to getCounter."));

  private JobDriverRules() {}

  private static Stream<Finding> findFreshConfigurations(Evidence evidence) {
    AnswerCode code = evidence.code();
    if (code.calls("addResource|merge")) {
      return Stream.empty();
    }
    Stream<Finding> jobs =
        code.find("(Job\\.getInstance|new Job|[\\w$]+\\.create\\w*Job|ToolRunner\\.run)\\(.*")
            .filter(call -> !call.getMethod().getName().equals("main"))
            .filter(
                call -> call.getArguments().isEmpty() || isFresh(call.getArguments().getFirst()))
            .map(call ->
                Finding.at(
                    call.getLocation(),
                    "builds the job from a fresh Configuration, which has neither the cluster's addresses nor any -D option. Use the Configuration that your code was given."));
    Stream<Finding> reads =
        code.find(GETTER)
            .filter(call -> TaskCode.isInTask(code, call.getMethod()))
            .filter(call -> isFresh(call.getReceiver().orElseThrow()))
            .map(call ->
                Finding.at(
                    call.getLocation(),
                    "reads a property from a fresh Configuration, which has nothing that the driver set. A task gets the job's own from context.getConfiguration()."));
    return Stream.concat(jobs, reads);
  }

  private static boolean isFresh(Expression configuration) {
    return configuration.getOrigin().matches(FRESH_CONFIGURATION);
  }

  /** A getter with no default, or one whose key differs from a key that is set and never read. */
  private static Stream<Finding> findUnsetKeys(Evidence evidence) {
    AnswerCode code = evidence.code();
    List<String> readKeys = code.find(GETTER).flatMap(JobDriverRules::findKey).toList();
    boolean setsUnreadKey =
        code.find("Configuration\\.set\\w*\\(String.*")
            .flatMap(JobDriverRules::findKey)
            .anyMatch(key ->
                !readKeys.contains(key) && !key.matches("(hbase|mapred(uce)?|d?fs|io|yarn)\\..*"));
    return JobEvidence.of(evidence)
        .flatMap(job ->
            code.find(GETTER)
                .filter(call -> !TaskCode.isInDriver(code, call))
                .filter(call ->
                    setsUnreadKey
                        || (call.getArguments().size() == 1 && evidence.threw("NullPointer|null")))
                .flatMap(call ->
                    findKey(call)
                        .filter(key -> !job.hasProperty(key))
                        .map(key ->
                            Finding.at(
                                call.getLocation(),
                                "reads the property '%s' in a task, and the job's Configuration does not have it. The driver must set that exact key on job.getConfiguration(), or the task must have a default."
                                    .formatted(key)))));
  }

  /** A concatenation has a constant too, which is not its value. */
  private static Stream<String> findKey(Expression call) {
    Expression key = call.getArguments().getFirst().getOrigin();
    return key.getConstant().filter(_ -> key.matches("constant")).map(String::valueOf).stream();
  }

  /** The job failed, and the code either reported success or used the job's output. */
  private static Stream<Finding> findIgnoredResults(Evidence evidence) {
    boolean reportedSuccess = evidence.isWrongResult() && evidence.shows("^(0|true)$");
    return JobEvidence.of(evidence)
        .filter(job -> job.job().failure().isPresent())
        .flatMap(_ -> evidence.code().find(RUN_JOB))
        .filter(call -> !call.getMethod().getName().equals("main"))
        .filter(call ->
            reportedSuccess
                || (call.isDiscarded()
                    && evidence.threw("FileNotFound")
                    && !evidence.threw("The job failed")))
        .map(call ->
            Finding.at(
                call.getLocation(),
                "runs a job that failed, and continues as if it had succeeded. A failed job throws nothing: %s. Check that result, and pass the failure on to the caller."
                    .formatted(
                        call.matches("Job.*")
                            ? "waitForCompletion returns false"
                            : "ToolRunner.run returns an exit code other than 0")));
  }
}
