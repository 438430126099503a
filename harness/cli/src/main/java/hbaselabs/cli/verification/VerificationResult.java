package hbaselabs.cli.verification;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * One lab's entry in the JSON output of {@code verify}.
 *
 * @param caughtMistakes each caught mistake, with its failure message
 */
public record VerificationResult(
    @JsonProperty("id") String labId,
    @JsonProperty("ok") boolean passed,
    @JsonProperty("tasks") int taskCount,
    @JsonProperty("mistakes") int mistakeCount,
    @JsonProperty("mistakesCaught") int caughtMistakeCount,
    @JsonProperty("alternatives") int alternativeCount,
    @JsonProperty("alternativesAccepted") int acceptedAlternativeCount,
    @JsonProperty("problems") List<String> problems,
    @JsonProperty("caught") List<String> caughtMistakes) {}
