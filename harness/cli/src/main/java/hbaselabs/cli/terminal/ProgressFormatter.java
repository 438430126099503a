package hbaselabs.cli.terminal;

import hbaselabs.cli.progress.RevealedHints;
import hbaselabs.cli.progress.TaskProgress;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Formats a student's progress and hints for a terminal. */
public final class ProgressFormatter {
  private static final int BAR_WIDTH = 40;

  private ProgressFormatter() {}

  /** Returns one line for each lab, with a symbol for each task. */
  public static String formatByLab(List<TaskProgress> progress) {
    Map<String, String> symbolsByLab = new TreeMap<>();
    progress.forEach(entry ->
        symbolsByLab.merge(entry.task().lab().id(), " " + formatSymbol(entry), String::concat));
    return symbolsByLab.entrySet().stream()
        .map(lab -> "%-17s%s".formatted(lab.getKey(), lab.getValue()))
        .collect(Collectors.joining("\n"));
  }

  public static String formatByTask(List<TaskProgress> progress) {
    return progress.stream()
        .map(entry -> formatSymbol(entry) + " " + entry.task())
        .collect(Collectors.joining("\n"));
  }

  public static String formatTotals(List<TaskProgress> progress) {
    return "%s tasks, %d/%d points"
        .formatted(
            formatBar(
                progress.stream().filter(entry -> entry.verdict().isPassed()).count(),
                progress.size()),
            progress.stream().mapToInt(entry -> entry.verdict().computePoints(entry.task())).sum(),
            progress.stream().mapToInt(entry -> entry.task().points()).sum());
  }

  public static String formatBar(long completedCount, long totalCount) {
    int filledWidth = totalCount == 0 ? 0 : (int) (BAR_WIDTH * completedCount / totalCount);
    return "[%s%s] %d/%d"
        .formatted(
            Style.GREEN.applyTo("#".repeat(filledWidth)),
            "-".repeat(BAR_WIDTH - filledWidth),
            completedCount,
            totalCount);
  }

  public static String formatHints(RevealedHints revealed) {
    if (revealed.hints().isEmpty()) {
      return "The lesson has no hints for " + revealed.task().id() + ".";
    }
    return IntStream.range(0, revealed.hints().size())
        .mapToObj(index ->
            Style.BOLD.applyTo("Hint %d of %d: ".formatted(index + 1, revealed.totalCount()))
                + LineWrapper.unwrapParagraphs(revealed.hints().get(index)))
        .collect(Collectors.joining("\n"));
  }

  private static String formatSymbol(TaskProgress progress) {
    return progress.stale()
        ? Style.YELLOW.applyTo("?")
        : VerdictFormatter.formatSymbol(progress.verdict().status());
  }
}
