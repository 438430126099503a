package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.Expression;
import hbaselabs.testkit.internal.support.DiffText;
import hbaselabs.testkit.internal.trace.TracedJob;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * The last job of a failed test. It names MapReduce's classes only as text, since some labs run
 * without them.
 */
record JobEvidence(TracedJob job, Evidence evidence) {
  private static final String MAPPER_KEY = "mapreduce.job.map.class";
  private static final String REDUCER_KEY = "mapreduce.job.reduce.class";

  /** Returns an empty stream if no job ran. */
  static Stream<JobEvidence> of(Evidence evidence) {
    return evidence.getTrace().getJobs().reversed().stream()
        .limit(1)
        .map(job -> new JobEvidence(job, evidence));
  }

  /**
   * Returns a rule that examines the last job.
   *
   * @param callRegex the methods whose use is the location to report, in order of preference,
   *     separated by spaces
   * @param describe returns a predicate for {@link Finding#at}, or null
   */
  static Rule createRule(
      String id,
      Lesson lesson,
      Predicate<Evidence> symptom,
      String callRegex,
      Function<JobEvidence, @Nullable String> describe) {
    return new Rule(
        id,
        lesson,
        symptom,
        evidence ->
            of(evidence)
                .flatMap(job -> Stream.ofNullable(describe.apply(job)))
                .map(predicate -> Finding.at(locateInDriver(evidence, callRegex), predicate)));
  }

  /** Returns where the code first calls one of {@code callRegex}, or else creates its Job. */
  private static @Nullable String locateInDriver(Evidence evidence, String callRegex) {
    return Stream.concat(
            Stream.of(callRegex.split(" ")).flatMap(evidence.code()::findCalls),
            evidence.code().find(".*\\(.*").filter(call -> call.getType().equals("Job")))
        .map(Expression::getLocation)
        .findFirst()
        .orElse(null);
  }

  /**
   * Returns {@code Text} for {@code org.apache.hadoop.io.Text}, and likewise for a nested class.
   */
  static String getSimpleName(String className) {
    return className.replaceAll(".*[.$]", "");
  }

  boolean hasProperty(String key) {
    return !getProperty(key).isEmpty();
  }

  /** Returns an empty string if {@code key} is not set, as the class name getters do. */
  String getProperty(String key) {
    return job.configuration().get(key, "");
  }

  String getMapperName() {
    return getProperty(MAPPER_KEY);
  }

  String getReducerName() {
    return getProperty(REDUCER_KEY);
  }

  String getCombinerName() {
    return getProperty("mapreduce.job.combine.class");
  }

  /** {@code part} is {@code key} or {@code value}. Hadoop falls back on the job's output class. */
  String getMapOutputClassName(String part) {
    return job.configuration()
        .get(
            "mapreduce.map.output." + part + ".class",
            getProperty("mapreduce.job.output." + part + ".class"));
  }

  boolean hasOutputFormat(String simpleName) {
    return getSimpleName(getProperty("mapreduce.job.outputformat.class")).equals(simpleName);
  }

  int getReduceTaskCount() {
    return job.getReduceTaskCount();
  }

  /** {@code name} is that of one of Hadoop's TaskCounter constants. */
  long getCounter(String name) {
    return job.getTaskCounter(name);
  }

  /** Whether the output is text files, and has more lines than expected. */
  boolean hasExtraLines() {
    return evidence.isWrongResult()
        && !evidence.comparison().isOfRows()
        && evidence.hasExtra()
        && hasProperty("mapreduce.output.fileoutputformat.outputdir")
        && !hasOutputFormat("HFileOutputFormat2");
  }

  /** Returns the stack of the exception that failed a task; empty if none did. */
  List<StackTraceElement> listFailureFrames() {
    return job.failure()
        .map(ExceptionUtils::getRootCause)
        .map(cause -> List.of(cause.getStackTrace()))
        .orElse(List.of());
  }

  List<String> readInputLines() {
    return Uncheck.get(job::readInputLines);
  }

  /** Returns the input line at which a mapper failed. */
  Optional<String> findFailedLine() {
    return job.failure()
        .flatMap(failure ->
            readInputLines().stream()
                .filter(line ->
                    failure.getInputDescription().contains(" line " + DiffText.quoteLine(line)))
                .findFirst());
  }

  /** Returns the class without initializing it; empty for an empty or unknown name. */
  Optional<Class<?>> findClass(String className) {
    try {
      return Optional.of(Class.forName(className, false, getDriverClass().getClassLoader()));
    } catch (ClassNotFoundException _) {
      return Optional.empty();
    }
  }

  /** Returns the top-level class that the test calls first. */
  Class<?> getDriverClass() {
    return evidence.code().loadClass(evidence.code().getMethods().getFirst()).getNestHost();
  }

  /** Returns the expressions in the methods of one class whose signature matches {@code regex}. */
  Stream<Expression> findIn(String className, String regex) {
    return evidence
        .code()
        .find(regex)
        .filter(match -> match.getMethod().getClassName().equals(className));
  }
}
