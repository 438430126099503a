package hbaselabs.cli.skeleton;

import hbaselabs.cli.io.CommandException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The lines of a solution from {@code // BEGIN 05.2} to {@code // END 05.2}. A script uses {@code
 * #} or {@code --} instead of {@code //}.
 *
 * @param start the offset of the BEGIN line
 * @param end the offset after the END line
 * @param taskIds the tasks that need these lines
 * @param helper whether the skeleton omits the block, instead of replacing it with a stub
 */
public record SolutionBlock(
    int start,
    int end,
    String indent,
    String commentPrefix,
    List<String> taskIds,
    boolean helper,
    String body) {
  private static final Pattern MARKER =
      Pattern.compile(
          "^(?<indent> *)(?<prefix>//|#|--) (?<keyword>BEGIN|END)(?<tasks>(?: \\d\\d\\.\\d+)+)(?<helper> helper)? *(?:\\n|\\z)",
          Pattern.MULTILINE);
  private static final Pattern POSSIBLE_MARKER =
      Pattern.compile("^[ \\t]*(//|#|--)[ \\t]*(BEGIN|END)[ \\t]+\\d.*", Pattern.MULTILINE);
  private static final Pattern STUB =
      Pattern.compile(
          "(?:throw new NotDoneYet\\(\"|(?:#|--) (?=\\S+ is not done yet:))(\\d\\d\\.\\d+)");

  /** Whether {@code text} has a BEGIN or END marker, at any indentation. */
  public static boolean containsMarker(String text) {
    return MARKER.matcher(text.replace('\t', ' ')).find();
  }

  /** Returns the blocks in {@code text}, in order. {@code file} is for error messages. */
  public static List<SolutionBlock> parseAll(String file, String text) {
    // Ignoring a malformed marker would leave the solution in the skeleton.
    for (MatchResult line : POSSIBLE_MARKER.matcher(text).results().toList()) {
      if (!MARKER.matcher(line.group()).matches()) {
        throw createMarkerError(file, text, line, "does not have the form '// BEGIN 05.2'.");
      }
    }
    List<SolutionBlock> blocks = new ArrayList<>();
    Iterator<MatchResult> markers = MARKER.matcher(text).results().iterator();
    while (markers.hasNext()) {
      MatchResult begin = markers.next();
      MatchResult end = markers.hasNext() ? markers.next() : begin;
      if (!begin.group("keyword").equals("BEGIN")
          || !end.group("keyword").equals("END")
          || !begin.group("tasks").equals(end.group("tasks"))) {
        throw createMarkerError(
            file,
            text,
            begin,
            "is unmatched. Each BEGIN needs an END with the same tasks; blocks do not nest.");
      }
      blocks.add(
          new SolutionBlock(
              begin.start(),
              end.end(),
              begin.group("indent"),
              begin.group("prefix"),
              List.of(begin.group("tasks").strip().split(" ")),
              begin.group("helper") != null,
              text.substring(begin.end(), end.start())));
    }
    return blocks;
  }

  private static CommandException createMarkerError(
      String file, String text, MatchResult marker, String problem) {
    long line = text.substring(0, marker.end()).lines().count();
    return new CommandException(
        "%s:%d: '%s' %s".formatted(file, line, marker.group().strip(), problem));
  }

  /** Returns the tasks that have a stub from {@link #createStub} in {@code text}. */
  static Set<String> findStubTaskIds(String text) {
    return STUB.matcher(text).results().map(stub -> stub.group(1)).collect(Collectors.toSet());
  }

  /** Returns the text that replaces this block in the skeleton. */
  String createStub() {
    if (helper) {
      return "";
    }
    String taskId = taskIds.getFirst();
    return commentPrefix.equals("//")
        ? "%sthrow new NotDoneYet(\"%s\");\n".formatted(indent, taskId)
        : "%s%s %s is not done yet: put your answer in place of this line.\n"
            .formatted(indent, commentPrefix, taskId);
  }
}
