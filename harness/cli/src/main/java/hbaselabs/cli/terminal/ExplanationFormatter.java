package hbaselabs.cli.terminal;

import hbaselabs.cli.execution.TaskStatus;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.explanation.ExplainedTest;
import hbaselabs.cli.explanation.Explanation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Gatherers;

/** Formats an explanation in 80 columns, as one text or as pages. */
public final class ExplanationFormatter {
  private static final int WIDTH = LineWrapper.DEFAULT_WIDTH - 1;

  private ExplanationFormatter() {}

  /** The failure that the verdict shows comes last, where it stays on the screen. */
  public static String format(Explanation explanation) {
    List<String> lines = new ArrayList<>(formatHeading(explanation));
    int previousSize = Integer.MAX_VALUE;
    for (ExplainedTest test : sortTests(explanation, Comparator.naturalOrder())) {
      List<String> testLines =
          joinParagraphs(new TestFormatter(explanation, test).formatParagraphs());
      if (previousSize > 2 || testLines.size() > 2) {
        lines.add("");
      }
      lines.addAll(testLines);
      previousSize = testLines.size();
    }
    return String.join("\n", lines);
  }

  /**
   * Returns pages of at most {@code height} lines, beginning with the failure that the verdict
   * shows. A test starts a new page unless it fits on the current one, and is split between
   * paragraphs.
   */
  public static List<String> formatPages(Explanation explanation, int height) {
    List<List<String>> pages = new ArrayList<>();
    List<String> heading = formatHeading(explanation);
    // The footer names the task, and a heading of one line says no more.
    if (heading.size() > 1) {
      appendParagraph(pages, heading, height);
    }
    for (ExplainedTest test : sortTests(explanation, Comparator.reverseOrder())) {
      List<List<String>> paragraphs = new TestFormatter(explanation, test).formatParagraphs();
      if (!pages.isEmpty()
          && pages.getLast().size() + 1 + joinParagraphs(paragraphs).size() > height) {
        pages.add(new ArrayList<>());
      }
      paragraphs.forEach(paragraph -> appendParagraph(pages, paragraph, height));
    }
    return pages.stream().map(page -> String.join("\n", page)).toList();
  }

  private static void appendParagraph(
      List<List<String>> pages, List<String> paragraph, int height) {
    paragraph.stream()
        .gather(Gatherers.windowFixed(height))
        .forEach(lines -> {
          if (pages.isEmpty()
              || (!pages.getLast().isEmpty()
                  && pages.getLast().size() + 1 + lines.size() > height)) {
            pages.add(new ArrayList<>());
          }
          List<String> page = pages.getLast();
          if (!page.isEmpty()) {
            page.add("");
          }
          page.addAll(lines);
        });
  }

  /** In natural order: the passing tests, the other failing ones, and the first failing one. */
  private static List<ExplainedTest> sortTests(Explanation explanation, Comparator<Integer> order) {
    if (explanation.verdict().status() == TaskStatus.TODO) {
      return explanation.tests();
    }
    return explanation.tests().stream()
        .sorted(
            Comparator.comparing(
                test -> explanation.hasFirstFailure(test) ? 2 : test.failure().isPresent() ? 1 : 0,
                order))
        .toList();
  }

  private static List<String> formatHeading(Explanation explanation) {
    Verdict verdict = explanation.verdict();
    List<ExplainedTest> tests = explanation.tests();
    List<String> notes = new ArrayList<>();
    if (verdict.status() == TaskStatus.TODO
        || tests.stream().noneMatch(explanation::hasFirstFailure)) {
      int shownCount = verdict.status() == TaskStatus.BROKEN ? verdict.failures().size() : 1;
      verdict.failures().stream()
          .limit(shownCount)
          .forEach(failure -> notes.addAll(Columns.splitLines(failure.describe())));
    }
    if (tests.isEmpty()) {
      notes.add("No test ran to its end, so there is no trace to show.");
    } else if (verdict.status() != TaskStatus.TODO
        && tests.stream().noneMatch(ExplainedTest::hasActivity)) {
      notes.add("The code made no call to HBase, so there are no calls or regions to show.");
    } else if (tests.stream()
        .flatMap(test -> test.run().scripts().stream())
        .anyMatch(script -> !script.statements().isEmpty())) {
      notes.add("Hive runs in its own JVM, where RPCs are not traced.");
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        VerdictFormatter.formatSymbol(verdict.status())
            + " "
            + Style.BOLD.applyTo(Columns.truncate(explanation.task().toString(), WIDTH - 2)));
    notes.forEach(
        note -> Columns.wrapProse(note, WIDTH - 2).forEach(line -> lines.add("  " + line)));
    return lines;
  }

  private static List<String> joinParagraphs(List<List<String>> paragraphs) {
    List<String> lines = new ArrayList<>();
    for (List<String> paragraph : paragraphs) {
      if (!lines.isEmpty()) {
        lines.add("");
      }
      lines.addAll(paragraph);
    }
    return lines;
  }
}
