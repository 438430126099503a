package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.diagnostics.FailureAnalyzer;
import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.trace.TracedCall;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Row;
import org.apache.hadoop.hbase.security.visibility.CellVisibility;
import org.apache.hadoop.hbase.util.Bytes;

/** Misconceptions about quotas and visibility labels. */
final class SharedClusterRules {
  /** Two attempts are one retry, which code may make itself. */
  private static final int MAX_OWN_ATTEMPTS = 2;

  private static final Pattern OR_BEFORE_AND = Pattern.compile("[^()]*\\|[^()]*&[^()]*");

  static final List<Rule> RULES =
      List.of(
          new Rule(
              "refusal-is-wrapped",
              Lesson.SHARED_CLUSTER,
              evidence -> evidence.threw("RetriesExhausted"),
              SharedClusterRules::findUnreachedCatchBlock),
          new Rule(
              "throttled-call-repeated",
              Lesson.SHARED_CLUSTER,
              evidence -> evidence.exceeds(Metric.RPCS),
              SharedClusterRules::findRepeatedThrottledCalls),
          new Rule(
              "visibility-has-no-precedence",
              Lesson.SHARED_CLUSTER,
              evidence -> !evidence.comparison().missingCells().isEmpty(),
              SharedClusterRules::findAmbiguousExpression),
          new Rule(
              "delete-without-visibility",
              Lesson.SHARED_CLUSTER,
              evidence -> !evidence.comparison().extraCells().isEmpty(),
              SharedClusterRules::findUnlabelledDelete));

  private SharedClusterRules() {}

  private static Stream<Finding> findUnreachedCatchBlock(Evidence evidence) {
    return evidence
        .code()
        .findCatchBlocks()
        .filter(block -> block.exceptionType().matches("(RpcThrottling|SpaceLimiting)Exception"))
        .filter(block ->
            evidence.getCalls().stream().anyMatch(call -> failedWith(call, block.exceptionType())))
        .map(block ->
            Finding.at(
                block.sourceLocation(),
                "catches %s, but the client library threw another exception around it. It is the cause of a RetriesExhaustedException, or for a batch one of the causes of a RetriesExhaustedWithDetailsException."
                    .formatted(block.exceptionType())));
  }

  private static Stream<Finding> findRepeatedThrottledCalls(Evidence evidence) {
    Map<List<String>, Long> throttledCountsByRows =
        evidence.getCalls().stream()
            .filter(call -> failedWith(call, "RpcThrottlingException"))
            .collect(Collectors.groupingBy(SharedClusterRules::listRowKeys, Collectors.counting()));
    return throttledCountsByRows.values().stream()
        .filter(count -> count > MAX_OWN_ATTEMPTS)
        .map(count ->
            Finding.of(
                "One request was sent %d times, and throttled each time. The client library retries such a request, unless hbase.client.retries.number is 0 when the Connection is created."
                    .formatted(count)));
  }

  private static boolean failedWith(TracedCall call, String exceptionName) {
    return call.getError()
        .filter(error -> FailureAnalyzer.summarize(error).contains(exceptionName))
        .isPresent();
  }

  private static List<String> listRowKeys(TracedCall call) {
    return call.getOperations().stream()
        .filter(Row.class::isInstance)
        .map(operation -> Bytes.toStringBinary(((Row) operation).getRow()))
        .toList();
  }

  private static Stream<Finding> findAmbiguousExpression(Evidence evidence) {
    return evidence
        .findOperations(Put.class)
        .flatMap(put -> findExpression(put).stream())
        .filter(OR_BEFORE_AND.asMatchPredicate())
        .map(_ ->
            Finding.at(
                evidence.locate("CellVisibility"),
                "has an expression of the form a|b&c. HBase applies the operators from left to right, so it means (a|b)&c. Add parentheses."));
  }

  private static Stream<Finding> findUnlabelledDelete(Evidence evidence) {
    boolean wroteLabelledCells =
        evidence.findOperations(Put.class).anyMatch(put -> findExpression(put).isPresent());
    List<Delete> deletes = evidence.findOperations(Delete.class).toList();
    return wroteLabelledCells
            && !deletes.isEmpty()
            && deletes.stream().allMatch(delete -> findExpression(delete).isEmpty())
        ? Stream.of(
            Finding.at(
                evidence.locate("delete"),
                "sends a Delete with no visibility expression, which hides only cells that have none. Give it the expression of the Put."))
        : Stream.empty();
  }

  private static Optional<String> findExpression(Mutation mutation) {
    return Optional.ofNullable(Failable.get(mutation::getCellVisibility))
        .map(CellVisibility::getExpression);
  }
}
