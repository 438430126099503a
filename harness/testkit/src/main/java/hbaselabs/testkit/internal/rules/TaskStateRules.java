package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.CatchBlock;
import hbaselabs.testkit.internal.bytecode.CompiledMethod;
import hbaselabs.testkit.internal.bytecode.Expression;
import hbaselabs.testkit.internal.diagnostics.SourceLocator;
import hbaselabs.testkit.internal.metering.OutputFault;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.trace.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Code that works only in one JVM, or only while every write succeeds and the combiner runs once.
 * The test has changed that one condition, or the code shows it, so these rules come first.
 */
public final class TaskStateRules {
  static final List<Rule> RULES =
      List.of(
          JobEvidence.createRule(
              "combiner-must-run-once",
              Lesson.MR_EXPORT,
              Evidence::isWrongBehavior,
              "setCombinerClass",
              TaskStateRules::describeCombinerPasses),
          new Rule(
              "hidden-write-failure",
              Lesson.MR_IMPORT,
              evidence -> evidence.getTrace().getJobs().stream().anyMatch(OutputFault::wasCaught),
              evidence ->
                  findWriteHandlers(evidence.code())
                      .map(block ->
                          Finding.at(
                              block.sourceLocation(),
                              "catches %s and continues, which hid a failed context.write. The job then succeeds with records missing. Let the exception propagate, so that Hadoop runs the task again."
                                  .formatted(block.exceptionType())))),
          new Rule(
              "static-field-between-tasks",
              Lesson.MR_IMPORT,
              Evidence::isWrongBehavior,
              evidence ->
                  findFieldsSharedByTasks(evidence.code(), evidence.getTrace())
                      .map(read ->
                          Finding.at(
                              read.getLocation(),
                              "reads the static field %s in the reducer, and only the mapper assigns it. On a cluster each task has its own JVM, so they share no static field. Send the value as map output, or in the job's Configuration."
                                  .formatted(read.getMemberName())))),
          new Rule(
              "shared-file-system-closed",
              Lesson.MR_EXPORT,
              evidence ->
                  evidence.failure().message().contains("shared FileSystem")
                      || evidence.threw("Filesystem closed|ClosedChannelException"),
              evidence ->
                  findFileSystemCloses(evidence.code(), evidence.getTrace())
                      .map(call ->
                          Finding.at(
                              call.getLocation(),
                              "closes a cached FileSystem in a task. FileSystem.get and Path.getFileSystem return one shared object for the whole JVM, so this also closes the task's own output file, and any later write to it fails. Leave it open, or use FileSystem.newInstance."))),
          new Rule(
              "static-field-to-task",
              Lesson.MR_IMPORT,
              Evidence::isWrongBehavior,
              TaskStateRules::findFieldsSetByDriver));

  private TaskStateRules() {}

  /** Whether a job's reducer reads a static field that only its mapper assigns. */
  public static boolean sharesFieldBetweenTasks(AnswerCode code, Trace trace) {
    return findFieldsSharedByTasks(code, trace).findAny().isPresent();
  }

  /** Whether a task closes the FileSystem through which it writes its output. */
  public static boolean closesCachedFileSystem(AnswerCode code, Trace trace) {
    return findFileSystemCloses(code, trace).findAny().isPresent();
  }

  /** Whether an IOException from {@code context.write} can end in a normal return. */
  public static boolean canHideWriteFailure(AnswerCode code) {
    return findWriteHandlers(code).findAny().isPresent();
  }

  /** Returns the catch blocks outside the driver, those that follow a write first. */
  private static Stream<CatchBlock> findWriteHandlers(AnswerCode code) {
    return code.findCatchBlocks()
        .filter(block -> block.exceptionType().matches("Throwable|(IO)?Exception"))
        .filter(block ->
            code.find(".*")
                .filter(expression -> expression.getLocation().equals(block.sourceLocation()))
                .noneMatch(expression -> TaskCode.isInDriver(code, expression)))
        .filter(_ -> code.find(TaskCode.CONTEXT_WRITE).findAny().isPresent())
        .sorted(Comparator.comparingInt(block -> measureDistanceFromWrite(code, block)));
  }

  private static int measureDistanceFromWrite(AnswerCode code, CatchBlock block) {
    return code.find(TaskCode.CONTEXT_WRITE)
        .mapToInt(write ->
            SourceLocator.parseLine(block.sourceLocation())
                - SourceLocator.parseLine(write.getLocation()))
        .filter(distance -> distance >= 0)
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  private static @Nullable String describeCombinerPasses(JobEvidence job) {
    TestContext test = job.evidence().context();
    return test == null || test.getCombinerPassCount() == 1
        ? null
        : "sets the combiner %s, and the result depends on how often it runs. Hadoop may run a combiner never, once or many times, also on its own output. So its output must mean the same as the mapper's, such as a sum and a count, and the reducer must be right without it."
            .formatted(JobEvidence.getSimpleName(job.getCombinerName()));
  }

  private static Stream<Expression> findFieldsSharedByTasks(AnswerCode code, Trace trace) {
    List<String> reducerNames =
        trace.getJobs().stream()
            .map(job -> job.configuration().get("mapreduce.job.reduce.class", ""))
            .toList();
    return findStaticReads(code)
        .filter(read -> reducerNames.contains(read.getMethod().getClassName()))
        .filter(read ->
            isAssignedOnly(code, read, write -> TaskCode.isIn(code, write, TaskCode.MAPPER)));
  }

  private static Stream<Expression> findFileSystemCloses(AnswerCode code, Trace trace) {
    boolean writesFiles =
        trace.getJobs().stream()
            .anyMatch(job ->
                job.configuration().get("mapreduce.output.fileoutputformat.outputdir") != null);
    return code.find("\\w*FileSystem\\.close\\(\\)")
        .filter(call -> writesFiles && TaskCode.isInTask(code, call.getMethod()))
        .filter(call ->
            call.getReceiver()
                .orElseThrow()
                .getOrigin()
                .matches("FileSystem\\.get\\(.*Configuration\\)|Path\\.getFileSystem.*"));
  }

  private static Stream<Finding> findFieldsSetByDriver(Evidence evidence) {
    AnswerCode code = evidence.code();
    return JobEvidence.of(evidence)
        .flatMap(_ -> findStaticReads(code))
        .filter(read -> isAssignedOnly(code, read, write -> TaskCode.isInDriver(code, write)))
        .filter(read -> isRunByTask(code, read.getMethod()))
        .map(read ->
            Finding.at(
                read.getLocation(),
                "reads the static field %s in a task, and only the driver assigns it. A task runs in another JVM, and shares no static field with the driver. Pass the value in job.getConfiguration(), and read it from context.getConfiguration()."
                    .formatted(read.getMemberName())));
  }

  /** Whether {@code method} is a mapper's or a reducer's, or one of those calls it. */
  private static boolean isRunByTask(AnswerCode code, CompiledMethod method) {
    return TaskCode.isInTask(code, method)
        || code.find(".*\\(.*")
            .filter(call -> TaskCode.isInTask(code, call.getMethod()))
            .anyMatch(call -> TaskCode.findTargets(code, call).anyMatch(method::equals));
  }

  private static Stream<Expression> findStaticReads(AnswerCode code) {
    return code.find("read .*").filter(read -> read.getReceiver().isEmpty());
  }

  /** Whether the field is assigned outside its initializer, and each such assignment matches. */
  private static boolean isAssignedOnly(
      AnswerCode code, Expression read, Predicate<Expression> condition) {
    List<Expression> writes =
        code.find(Pattern.quote(read.getName().replaceFirst("read", "write")))
            .filter(write -> !write.getMethod().getName().equals("<clinit>"))
            .toList();
    return !writes.isEmpty() && writes.stream().allMatch(condition);
  }
}
