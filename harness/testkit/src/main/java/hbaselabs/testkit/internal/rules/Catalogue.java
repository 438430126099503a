package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.Mismatch;
import hbaselabs.testkit.internal.metering.TestContext;
import hbaselabs.testkit.internal.process.DaemonThreads;
import hbaselabs.testkit.internal.process.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Finds the cause of a failure. The first rule that fires applies, so the specific come first. */
public final class Catalogue {
  private static final Duration SEARCH_TIMEOUT = Duration.ofSeconds(30);
  private static final List<Rule> RULES =
      Stream.of(
              WritableRules.RULES,
              TaskStateRules.RULES,
              ShellSyntaxRules.RULES,
              ShellOptionRules.RULES,
              ShellFilterRules.RULES,
              ShellDataRules.RULES,
              ShellAdminRules.RULES,
              HiveStatementRules.RULES,
              HiveMappingRules.RULES,
              HiveLoadRules.RULES,
              SharedClusterRules.RULES,
              HiddenErrorRules.RULES,
              ArchitectureRules.RULES,
              NumberRules.RULES,
              ByteArrayRules.RULES,
              OverrideRules.RULES,
              CallOrderRules.RULES,
              DescriptorRules.RULES,
              JobDriverRules.RULES,
              HFileRules.RULES,
              JobStageRules.RULES,
              JobExceptionRules.RULES,
              ReducerRules.RULES,
              AggregationRules.RULES,
              TextParsingRules.RULES,
              CopyRules.RULES,
              JobCostRules.RULES,
              ApiUseRules.RULES,
              SchemaRules.RULES,
              StorageRules.RULES,
              ResultRules.RULES,
              FilterRules.RULES,
              FilterOperandRules.RULES,
              ComparatorRules.RULES,
              LimitRules.RULES,
              RangeRules.RULES,
              HookRules.RULES,
              FutureRules.RULES,
              ScanEndRules.RULES,
              TombstoneRules.RULES,
              WriteRules.RULES,
              MutationScopeRules.RULES,
              TimeRules.RULES,
              EncodingRules.RULES,
              LoadRules.RULES)
          .flatMap(List::stream)
          .toList();

  private Catalogue() {}

  /**
   * Returns {@code failure}, with a cause in place of its check if a rule fires. {@link Evidence}
   * describes the parameters.
   */
  public static Failure diagnose(
      Failure failure, Mismatch mismatch, String errorText, AnswerCode code, String output) {
    TestContext context = TestContext.findActive().orElse(null);
    Future<Failure> search =
        DaemonThreads.submit(
            "diagnosis",
            () ->
                applyRules(
                    new Evidence(
                        failure,
                        mismatch,
                        errorText,
                        code,
                        output,
                        context,
                        Comparison.of(mismatch))));
    try {
      // A search that is slow on a huge result must not cost the verdict.
      return Deadline.after(SEARCH_TIMEOUT).awaitDone(search) ? search.get() : failure;
    } catch (ExecutionException e) {
      LoggerFactory.getLogger(Catalogue.class).warn("The diagnosis failed", e);
      return failure;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return failure;
    }
  }

  private static Failure applyRules(Evidence evidence) {
    Failure failure = evidence.failure();
    // These only explain an exception, which a task's own check does for its case.
    Stream<Rule> generalRules =
        failure.diagnosis() == null ? ExceptionRules.RULES.stream() : Stream.empty();
    return Stream.concat(RULES.stream(), generalRules)
        .flatMap(rule -> apply(rule, evidence).stream())
        .findFirst()
        .orElse(failure);
  }

  static List<Rule> listRules() {
    return Stream.concat(RULES.stream(), ExceptionRules.RULES.stream()).toList();
  }

  private static Optional<Failure> apply(Rule rule, Evidence evidence) {
    try {
      return rule.symptom().test(evidence)
          ? rule.search()
              .apply(evidence)
              .findFirst()
              .map(finding -> addCause(rule, finding, evidence.failure()))
          : Optional.empty();
    } catch (RuntimeException | LinkageError e) {
      // Evidence of a shape that the rule did not expect must not change the verdict.
      LoggerFactory.getLogger(Catalogue.class).warn("The rule {} failed", rule.id(), e);
      return Optional.empty();
    }
  }

  private static Failure addCause(Rule rule, Finding finding, Failure failure) {
    return failure
        .withCause(rule.id(), finding.text() + "\nLesson: " + rule.lesson().getPath())
        .withSourceLocation(
            finding.sourceLocation() != null ? finding.sourceLocation() : failure.sourceLocation());
  }
}
