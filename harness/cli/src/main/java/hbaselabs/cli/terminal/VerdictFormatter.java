package hbaselabs.cli.terminal;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.TaskStatus;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.testkit.internal.diagnostics.Failure;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Formats a verdict for a terminal. */
public final class VerdictFormatter {
  private VerdictFormatter() {}

  public static String formatSymbol(TaskStatus status) {
    return switch (status) {
      case PASSED -> Style.GREEN.applyTo("✓");
      case FAILED, BROKEN -> Style.RED.applyTo("✗");
      case TODO -> Style.FAINT.applyTo("·");
      case SKIPPED -> Style.YELLOW.applyTo("-");
    };
  }

  public static String formatHeading(Task task, Verdict verdict) {
    return formatSymbol(verdict.status()) + " " + task;
  }

  /**
   * Returns the start of what the code printed in the failing test, in at most {@code maxRows} rows
   * of {@code width} columns. Empty if not even one line fits under its heading.
   */
  public static List<String> formatOutput(Verdict verdict, int maxRows, int width) {
    List<String> printed = Columns.splitLines(verdict.output().stripTrailing());
    if (printed.isEmpty() || verdict.isPassed() || maxRows < 2) {
      return List.of();
    }
    int shownCount = Math.min(printed.size(), maxRows - 1);
    List<String> lines = new ArrayList<>();
    lines.add(
        Style.FAINT.applyTo(
            shownCount == printed.size()
                ? "Your code printed:"
                : "Your code printed (the first %s):"
                    .formatted(shownCount == 1 ? "line" : shownCount + " lines")));
    printed.stream()
        .limit(shownCount)
        .forEach(line -> lines.add("  " + Columns.truncate(line, width - 2)));
    return lines;
  }

  /** Returns a passing task's cost and note, or else the first failure or every compile error. */
  public static String formatDetails(Task task, Verdict verdict) {
    List<String> lines = new ArrayList<>();
    if (verdict.cost() != null) {
      lines.add(Style.FAINT.applyTo(verdict.cost().formatLine()));
    }
    if (verdict.note() != null) {
      lines.add(
          Style.YELLOW.applyTo("Note: " + DisplayText.stripControlCharacters(verdict.note())));
    }
    int shownCount =
        verdict.status() == TaskStatus.BROKEN || verdict.needsReview()
            ? verdict.failures().size()
            : 1;
    for (Failure failure : verdict.failures().stream().limit(shownCount).toList()) {
      if (verdict.status() == TaskStatus.FAILED) {
        lines.add(Style.BOLD.applyTo(failure.testName() + ":"));
      }
      lines.add(DisplayText.stripControlCharacters(failure.explain()));
      if (failure.sourceLocation() != null) {
        // Only the file is resolved: on Windows, Path rejects the colon before the line number.
        String file = StringUtils.substringBeforeLast(failure.sourceLocation(), ":");
        lines.add(
            Style.YELLOW.applyTo(
                DisplayText.formatPath(task.lab().courseRoot().resolve(file))
                    + failure.sourceLocation().substring(file.length())));
      }
    }
    if (verdict.status() == TaskStatus.FAILED && verdict.testCount() > 0) {
      long failedCount =
          verdict.failures().stream().filter(failure -> failure.kind().isVerdict()).count();
      lines.add(
          Style.FAINT.applyTo(
              "%d of %d tests failed.".formatted(failedCount, verdict.testCount())));
    }
    return String.join("\n", lines);
  }
}
