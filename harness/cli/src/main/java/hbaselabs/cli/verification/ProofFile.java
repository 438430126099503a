package hbaselabs.cli.verification;

import com.fasterxml.jackson.annotation.JsonProperty;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.skeleton.Solution;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * {@code proof/<task>.yaml}: a task's known wrong and correct answers, as edits of its solution.
 */
record ProofFile(
    @JsonProperty("mistakes") List<Mistake> mistakes,
    @JsonProperty("alternatives") List<Alternative> alternatives) {
  private static final YAMLMapper YAML =
      YAMLMapper.builder().enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES).build();

  /** Edits can use these packages without importing them. */
  private static final String IMPLICIT_IMPORTS =
      Stream.of(
              "java.io",
              "java.nio.charset",
              "java.util",
              "java.util.concurrent",
              "java.util.stream",
              "hbaselabs.datasets",
              "org.apache.hadoop.conf",
              "org.apache.hadoop.hbase",
              "org.apache.hadoop.hbase.client",
              "org.apache.hadoop.hbase.filter",
              "org.apache.hadoop.hbase.mapreduce",
              "org.apache.hadoop.hbase.util",
              "org.apache.hadoop.io",
              "org.apache.hadoop.mapreduce")
          .map(packageName -> " import " + packageName + ".*;")
          .collect(Collectors.joining());

  /**
   * A wrong answer that the tests must reject.
   *
   * @param expectedText text that the first failure must contain
   * @param ruleId the diagnosis rule that must fire on it, if any
   */
  record Mistake(
      @JsonProperty("belief") String misconception,
      @JsonProperty("edits") List<SolutionEdit> edits,
      @JsonProperty("says") String expectedText,
      @JsonProperty("rule") @Nullable String ruleId) {
    Mistake {
      Objects.requireNonNull(misconception, "a mistake needs 'belief'");
      Objects.requireNonNull(edits, "a mistake needs 'edits'");
      if (Objects.requireNonNull(expectedText, "a mistake needs 'says'").isBlank()) {
        throw new IllegalArgumentException("'says' must not be blank");
      }
    }
  }

  /** A correct answer that the tests must accept. */
  record Alternative(
      @JsonProperty("route") String approach, @JsonProperty("edits") List<SolutionEdit> edits) {
    Alternative {
      Objects.requireNonNull(approach, "an alternative needs 'route'");
      Objects.requireNonNull(edits, "an alternative needs 'edits'");
    }
  }

  ProofFile {
    mistakes = Objects.requireNonNullElse(mistakes, List.of());
    alternatives = Objects.requireNonNullElse(alternatives, List.of());
  }

  /** Treats a missing file as empty. */
  static ProofFile read(Task task) {
    Path file = task.lab().getSolutionDirectory().resolve("proof").resolve(task.id() + ".yaml");
    String text = SourceTree.readText(file);
    try {
      return text.isBlank()
          ? new ProofFile(List.of(), List.of())
          : YAML.readValue(text, ProofFile.class);
    } catch (JacksonException e) {
      throw CommandException.forLine(
          file, e.getLocation() == null ? 1 : e.getLocation().getLineNr(), e.getOriginalMessage());
    }
  }

  /** Returns the sources of the whole solution with {@code edits} applied. */
  static SourceTree applyEdits(Solution solution, Task task, List<SolutionEdit> edits) {
    Solution edited = solution;
    for (SolutionEdit edit : edits) {
      edited = edit.applyTo(edited, task);
    }
    return edited
        .sources()
        .mapFiles((path, text) ->
            path.endsWith(".java")
                ? text.replaceFirst("(?m)^package .*;", "$0" + IMPLICIT_IMPORTS)
                : text);
  }
}
