package hbaselabs.cli.execution;

import com.fasterxml.jackson.annotation.JsonProperty;
import hbaselabs.cli.io.Json;
import hbaselabs.testkit.internal.cost.CostSummary;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The JSON form of a {@link Verdict} in progress files and grading results. */
public final class VerdictCodec {
  /** The format version that {@link #encode} writes. Version 1 had no failure kinds. */
  public static final int VERSION = 2;

  /** Optional in version 2, so it is not in the record, all of whose properties are required. */
  private static final String COST_KEY = "cost";

  /** Also optional. */
  private static final String NOTE_KEY = "note";

  /** Optional in each failure. */
  private static final String RULE_KEY = "ruleId";

  private record VerdictV2(
      @JsonProperty("status") TaskStatus status,
      @JsonProperty("testCount") int testCount,
      @JsonProperty("failures") List<FailureV2> failures,
      @JsonProperty("output") String output) {}

  private record FailureV2(
      @JsonProperty("kind") String kind,
      @JsonProperty("testName") String testName,
      @JsonProperty("message") String message,
      @JsonProperty("diagnosis") @Nullable String diagnosis,
      @JsonProperty("sourceLocation") @Nullable String sourceLocation,
      @JsonProperty("seed") @Nullable Long seed) {}

  private record VerdictV1(
      @JsonProperty("status") TaskStatus status,
      @JsonProperty("tests") int testCount,
      @JsonProperty("failures") List<FailureV1> failures,
      @JsonProperty("printed") String output) {}

  private record FailureV1(
      @JsonProperty("test") String testName,
      @JsonProperty("explanation") String message,
      @JsonProperty("place") @Nullable String sourceLocation) {}

  private VerdictCodec() {}

  public static JsonNode encode(Verdict verdict) {
    List<FailureV2> failures =
        verdict.failures().stream()
            .map(failure ->
                new FailureV2(
                    encodeKind(failure.kind()),
                    failure.testName(),
                    failure.message(),
                    failure.diagnosis(),
                    failure.sourceLocation(),
                    failure.seed()))
            .toList();
    ObjectNode json =
        Json.MAPPER.valueToTree(
            new VerdictV2(verdict.status(), verdict.testCount(), failures, verdict.output()));
    for (int index = 0; index < failures.size(); index++) {
      String ruleId = verdict.failures().get(index).ruleId();
      if (ruleId != null) {
        json.withObject("/failures/" + index).put(RULE_KEY, ruleId);
      }
    }
    if (verdict.cost() != null) {
      json.set(COST_KEY, Json.MAPPER.valueToTree(verdict.cost()));
    }
    if (verdict.note() != null) {
      json.put(NOTE_KEY, verdict.note());
    }
    return json;
  }

  /**
   * Reads a verdict from a file of format {@code version}.
   *
   * @throws JacksonException if the structure is wrong
   * @throws IllegalArgumentException if a value is null or invalid
   */
  public static Verdict decode(JsonNode json, int version) {
    VerdictV2 stored =
        version == 1
            ? migrate(requireValue(Json.MAPPER.treeToValue(json, VerdictV1.class)))
            : requireValue(Json.MAPPER.treeToValue(json, VerdictV2.class));
    List<Failure> failures = new ArrayList<>();
    for (FailureV2 failure : requireValue(stored.failures())) {
      failures.add(
          new Failure(
              decodeKind(requireValue(failure).kind()),
              requireValue(failure.testName()),
              requireValue(failure.message()),
              failure.diagnosis(),
              failure.sourceLocation(),
              failure.seed(),
              json.path("failures").path(failures.size()).path(RULE_KEY).stringValue(null)));
    }
    if (requireValue(stored.status()).isFailure() && failures.isEmpty()) {
      throw new IllegalArgumentException("Status " + stored.status().id() + " has no failure");
    }
    return new Verdict(
        stored.status(),
        stored.testCount(),
        List.copyOf(failures),
        requireValue(stored.output()),
        json.hasNonNull(COST_KEY)
            ? Json.MAPPER.treeToValue(json.get(COST_KEY), CostSummary.class)
            : null,
        json.path(NOTE_KEY).stringValue(null));
  }

  private static VerdictV2 migrate(VerdictV1 stored) {
    FailureKind kind =
        switch (requireValue(stored.status())) {
          case TODO -> FailureKind.NOT_IMPLEMENTED;
          case BROKEN -> FailureKind.COMPILE_ERROR;
          case SKIPPED -> FailureKind.SKIPPED;
          case PASSED, FAILED -> FailureKind.WRONG_ANSWER;
        };
    List<FailureV2> failures =
        requireValue(stored.failures()).stream()
            .map(VerdictCodec::requireValue)
            .map(failure ->
                new FailureV2(
                    encodeKind(kind),
                    failure.testName(),
                    failure.message(),
                    null,
                    failure.sourceLocation(),
                    null))
            .toList();
    return new VerdictV2(stored.status(), stored.testCount(), failures, stored.output());
  }

  /** Spelled out, so that renaming a constant cannot change the format. */
  private static String encodeKind(FailureKind kind) {
    return switch (kind) {
      case NOT_IMPLEMENTED -> "notImplemented";
      case WRONG_ANSWER -> "wrongAnswer";
      case OVER_BUDGET -> "overBudget";
      case COMPILE_ERROR -> "compileError";
      case TIMEOUT -> "timeout";
      case OUT_OF_MEMORY -> "outOfMemory";
      case SYSTEM_EXIT -> "systemExit";
      case SKIPPED -> "skipped";
      case NEEDS_REVIEW -> "needsReview";
      case INFRASTRUCTURE_ERROR -> "infrastructureError";
    };
  }

  private static FailureKind decodeKind(String name) {
    return Stream.of(FailureKind.values())
        .filter(kind -> encodeKind(kind).equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("Unknown failure kind: " + name));
  }

  private static <T> T requireValue(@Nullable T value) {
    if (value == null) {
      throw new IllegalArgumentException("A required value of a stored verdict is null");
    }
    return value;
  }
}
