package hbaselabs.cli.verification;

import com.fasterxml.jackson.annotation.JsonProperty;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.skeleton.Solution;
import hbaselabs.cli.skeleton.SolutionBlock;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change to a solution, which must match exactly once.
 *
 * @param file a suffix of the file's path; by default, the files that have a block of the task
 * @param target the text to replace, ignoring whitespace; by default, the task's whole block
 * @param method the method whose block is replaced, if the task has several blocks
 */
record SolutionEdit(
    @JsonProperty("file") @Nullable String file,
    @JsonProperty("replace") @Nullable String target,
    @JsonProperty("method") @Nullable String method,
    @JsonProperty("with") String replacement) {
  private record Match(String path, int start, int end) {}

  SolutionEdit {
    Objects.requireNonNull(replacement, "an edit needs 'with'");
  }

  Solution applyTo(Solution solution, Task task) {
    List<String> taskFiles = solution.findFiles(task);
    List<Match> matches =
        solution.sources().files().entrySet().stream()
            .filter(entry ->
                file == null
                    ? taskFiles.contains(entry.getKey())
                    : ("/" + entry.getKey()).endsWith("/" + file))
            .flatMap(entry -> findMatches(entry.getKey(), entry.getValue(), task))
            .toList();
    if (matches.size() != 1) {
      throw new CommandException(
          "%s matches %s in the solution, and must match exactly once."
              .formatted(
                  target == null ? "The edit of a whole block" : "'" + target.strip() + "'",
                  DisplayText.formatCount(matches.size(), "time")));
    }
    Match match = matches.getFirst();
    String newText = target == null ? replacement + "\n" : replacement.strip();
    return new Solution(
        solution
            .sources()
            .mapFiles((path, text) ->
                path.equals(match.path())
                    ? text.substring(0, match.start()) + newText + text.substring(match.end())
                    : text));
  }

  private Stream<Match> findMatches(String path, String text, Task task) {
    if (target != null) {
      String regex =
          target
              .replaceAll("\\s", "")
              .codePoints()
              .mapToObj(codePoint -> Pattern.quote(Character.toString(codePoint)))
              .collect(Collectors.joining("\\s*"));
      return Pattern.compile(regex)
          .matcher(text)
          .results()
          .map(match -> new Match(path, match.start(), match.end()));
    }
    return SolutionBlock.parseAll(path, text).stream()
        .filter(block -> !block.helper() && block.taskIds().contains(task.id()))
        .filter(block ->
            method == null || endsWithMethodHeader(text.substring(0, block.start()), method))
        .map(block -> new Match(path, block.start(), block.end()));
  }

  private static boolean endsWithMethodHeader(String text, String methodName) {
    return Pattern.compile("\\b" + Pattern.quote(methodName) + "\\([^{};]*\\{\\s*\\z")
        .matcher(text)
        .find();
  }
}
