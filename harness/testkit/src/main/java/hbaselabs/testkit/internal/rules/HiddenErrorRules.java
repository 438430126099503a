package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.CatchBlock;
import hbaselabs.testkit.internal.diagnostics.FailureAnalyzer;
import hbaselabs.testkit.internal.diagnostics.SourceLocator;
import hbaselabs.testkit.internal.metering.FaultInjector;
import hbaselabs.testkit.internal.trace.CallSite;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Exceptions that the code caught and did not pass on. */
public final class HiddenErrorRules {
  private static final String ADVICE =
      " A failed call must reach the caller, who otherwise takes it for a result. Let the exception propagate.";
  private static final String FUTURE_HANDLERS =
      "exceptionally\\w*|handle(Async)?|whenComplete(Async)?|listener";
  private static final String PRINT_METHODS = "println|printStackTrace";
  private static final Pattern QUOTA_ERROR =
      Pattern.compile("RpcThrottlingException|SpaceLimitingException|a space quota");
  private static final Pattern PRINTED_EXCEPTION =
      Pattern.compile("(?m)^(?:[\\w$]+\\.)+([\\w$]*(?:Exception|Error)\\b.{0,200})");

  static final List<Rule> RULES =
      List.of(
          new Rule(
              "hidden-exception",
              Lesson.ADMIN,
              evidence ->
                  evidence.isWrongResult()
                      || (evidence.threw("NullPointerException")
                          && evidence.getTrace().getJobs().isEmpty()),
              HiddenErrorRules::findHiddenException));

  private HiddenErrorRules() {}

  /** Whether a failed call can end in a normal return. */
  public static boolean canHideFailure(AnswerCode code) {
    return findHandlers(code).findAny().isPresent();
  }

  private static Stream<Finding> findHandlers(AnswerCode code) {
    return Stream.concat(findPrintingCallbacks(code), findCatchingHandlers(code));
  }

  /** Finds each onError callback that prints its exception, and does nothing else with it. */
  private static Stream<Finding> findPrintingCallbacks(AnswerCode code) {
    return code.findCalls(PRINT_METHODS)
        .filter(call -> call.getMethod().getName().equals("onError"))
        .filter(call ->
            call.getOperands().stream()
                .anyMatch(operand ->
                    operand.matches("parameter") && operand.getConsumers().equals(List.of(call))))
        .map(call -> Finding.at(call.getLocation(), "only prints the failure in onError"));
  }

  private static Stream<Finding> findCatchingHandlers(AnswerCode code) {
    return Stream.concat(
        code.findCatchBlocks()
            .filter(CatchBlock::catchesFailedCalls)
            .map(block -> Finding.at(block.sourceLocation(), "catches " + block.exceptionType())),
        code.findCalls(FUTURE_HANDLERS)
            // The future that whenComplete returns still fails.
            .filter(call -> call.isDiscarded() || !call.getMemberName().startsWith("whenComplete"))
            .map(call ->
                Finding.at(call.getLocation(), "handles failures in " + call.getMemberName())));
  }

  private static Stream<Finding> findHiddenException(Evidence evidence) {
    Stream<String> failedCalls =
        evidence.getCalls().reversed().stream()
            .filter(call -> call.getSite().isPresent())
            .flatMap(call -> call.getError().stream())
            .filter(error ->
                FaultInjector.isCausedByFault(error) || !examinesBatchFailures(evidence.code()))
            .map(FailureAnalyzer::summarize);
    Stream<String> printed =
        PRINTED_EXCEPTION.matcher(evidence.output()).results().map(match -> match.group(1));
    String failedLocation =
        evidence.getCalls().reversed().stream()
            .filter(call -> call.getError().isPresent())
            .flatMap(call -> call.getSite().stream())
            .map(CallSite::sourceLocation)
            .findFirst()
            .orElse("");
    return Stream.concat(failedCalls, printed)
        // Code that gets a quota error is meant to handle it.
        .filter(error -> !QUOTA_ERROR.matcher(error).find())
        .limit(1)
        .flatMap(error ->
            findHandlers(evidence.code())
                .min(Comparator.comparingInt(handler -> measureDistance(failedLocation, handler)))
                .map(handler ->
                    new Finding(
                        handler.sourceLocation(),
                        "%s and continues, which hid %s.%s"
                            .formatted(handler.text(), StringUtils.stripEnd(error, "."), ADVICE)))
                .stream());
  }

  /** Code that asks which actions of a batch were rejected expects those failures. */
  private static boolean examinesBatchFailures(AnswerCode code) {
    return code.find("RetriesExhaustedWithDetailsException\\.get(Row|NumExceptions)\\(.*")
            .findAny()
            .isPresent()
        || (code.calls("batch")
            && code.findCatchBlocks()
                .anyMatch(
                    block -> block.exceptionType().equals("RetriesExhaustedWithDetailsException")))
        || (code.calls("batch")
            && code.find("element")
                .anyMatch(
                    element -> element.getArguments().getFirst().getType().equals("Object[]")));
  }

  /** Returns the lines from a call to a handler: a call's own is the first after it in its file. */
  private static int measureDistance(String callLocation, Finding handler) {
    String handlerLocation = String.valueOf(handler.sourceLocation());
    if (!handlerLocation.startsWith(StringUtils.substringBeforeLast(callLocation, ":") + ":")) {
      return Integer.MAX_VALUE;
    }
    int distance = SourceLocator.parseLine(handlerLocation) - SourceLocator.parseLine(callLocation);
    return distance < 0 ? Integer.MAX_VALUE - 1 : distance;
  }
}
