package hbaselabs.cli.terminal;

import hbaselabs.cli.execution.TaskStatus;
import hbaselabs.cli.explanation.ExplainedTest;
import hbaselabs.cli.explanation.ExplainedTest.Total;
import hbaselabs.cli.explanation.Explanation;
import hbaselabs.testkit.internal.cost.CostSummary;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.explanation.TestExplanation;
import hbaselabs.testkit.internal.explanation.TestExplanation.CallGroup;
import hbaselabs.testkit.internal.explanation.TestExplanation.JobFlow;
import hbaselabs.testkit.internal.explanation.TestExplanation.ScriptRun;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Formats one test of an explanation: its calls, jobs, regions, totals and failure. */
final class TestFormatter {
  private static final String INDENT = "  ";

  /** The last column stays free, since some terminals wrap a line that fills it. */
  private static final int WIDTH = LineWrapper.DEFAULT_WIDTH - INDENT.length() - 1;

  private static final int MAX_MESSAGE_LINES = 3;
  private static final int MAX_OUTPUT_LINES = 10;
  private static final int MAX_STATEMENT_LINES = 2;
  private static final int LABEL_WIDTH = 22;
  private static final int NUMBER_WIDTH = 11;

  private final Explanation explanation;
  private final ExplainedTest test;
  private final TestExplanation run;

  TestFormatter(Explanation explanation, ExplainedTest test) {
    this.explanation = explanation;
    this.test = test;
    run = test.run();
  }

  /** Returns paragraphs, each a list of lines. The first begins with the test's name. */
  List<List<String>> formatParagraphs() {
    List<List<String>> body = new ArrayList<>();
    if (test.hasActivity()) {
      body.add(
          concat(
              formatNotes(),
              formatScripts(),
              formatCalls(),
              formatOtherCalls(),
              formatOmittedCalls()));
      for (int index = 0; index < run.jobs().size(); index++) {
        body.add(formatJob(index));
      }
      Set<String> drawnNames = new HashSet<>();
      run.tables()
          .forEach(
              table -> body.add(RegionChart.draw(table, !drawnNames.add(table.name()), WIDTH)));
      run.storage().forEach(table -> body.add(StoreChart.draw(table, WIDTH)));
      body.add(formatTotals());
    } else {
      body.add(formatReferenceCost());
    }
    body.add(formatFailure());
    body.add(formatOutput());

    List<List<String>> paragraphs =
        body.stream()
            .filter(lines -> !lines.isEmpty())
            .map(lines -> lines.stream().map(line -> INDENT + line).toList())
            .collect(Collectors.toCollection(ArrayList::new));
    paragraphs.addFirst(
        concat(formatName(), paragraphs.isEmpty() ? List.of() : paragraphs.removeFirst()));
    return paragraphs;
  }

  private List<String> formatName() {
    List<String> lines = new ArrayList<>();
    for (String line : Columns.wrapProse(run.name(), WIDTH)) {
      String prefix =
          lines.isEmpty() ? VerdictFormatter.formatSymbol(test.getStatus()) + " " : INDENT;
      lines.add(prefix + Style.BOLD.applyTo(line));
    }
    return lines;
  }

  private List<String> formatNotes() {
    List<String> notes = new ArrayList<>();
    if (run.variation() != null) {
      notes.add("The ordinary run passed. This is a repetition in which " + run.variation() + ".");
    }
    if (run.measurements().size() > 1) {
      notes.add(
          "The test measures %d steps separately. This is %s."
              .formatted(
                  run.measurements().size(),
                  test.failure().isPresent() ? "the one that failed" : "the most expensive"));
    }
    return notes.stream().flatMap(note -> wrapInStyle(note, Style.FAINT).stream()).toList();
  }

  private List<String> formatCalls() {
    List<String> lines = new ArrayList<>();
    for (CallGroup group : run.calls()) {
      String repetition = formatRepetition(group);

      String cost = group.cost().adminCalls() > 0 ? "" : group.cost().format(WIDTH - 26);
      int locationWidth = WIDTH - cost.length() - 1;
      String location =
          Columns.truncate(formatCaller(group), Math.max(20, locationWidth - repetition.length()));
      String caller = Style.YELLOW.applyTo(location) + repetition;
      if (cost.isEmpty()) {
        lines.add(caller);
      } else if (Columns.getWidth(caller) > locationWidth) {
        lines.addAll(List.of(caller, Columns.padLeft(Style.FAINT.applyTo(cost), WIDTH)));
      } else {
        lines.add(Columns.padRight(caller, locationWidth + 1) + Style.FAINT.applyTo(cost));
      }
      for (int index = 0; index < group.commands().size(); index++) {
        Columns.wrapCommand(group.commands().get(index), WIDTH - INDENT.length())
            .forEach(line -> lines.add(INDENT + line));
        if (index == 0 && group.omittedCommandCount() > 0) {
          lines.add(
              INDENT
                  + Style.FAINT.applyTo(
                      "… " + Columns.formatNumber(group.omittedCommandCount()) + " more"));
        }
      }
      lines.addAll(formatError(group.error()));
    }
    return lines;
  }

  private static String formatRepetition(CallGroup group) {
    long count = group.callCount();
    if (group.batch()) {
      return ", " + Columns.formatNumber(count) + (count == 1 ? " batch" : " batches");
    }
    return count > 1 ? ", " + Columns.formatCount(count, "call") : "";
  }

  private String formatCaller(CallGroup group) {
    if (group.sourceLocation() != null) {
      return getFileName(group.sourceLocation());
    }
    if (!run.scripts().isEmpty()) {
      return getFileName(run.scripts().getLast().file());
    }
    return run.cost().jobs() > 0 ? "The job's tasks" : "Outside your code";
  }

  private List<String> formatOmittedCalls() {
    return run.omittedCallCount() == 0
        ? List.of()
        : wrapInStyle(
            "Not listed: %s. The regions and totals include them."
                .formatted(Columns.formatCount(run.omittedCallCount(), "more call")),
            Style.FAINT);
  }

  private List<String> formatOtherCalls() {
    List<String> lines = new ArrayList<>();
    for (CallGroup group : run.otherCalls()) {
      String caller = formatCaller(group) + formatRepetition(group);
      String command = group.commands().stream().findFirst().orElse("");
      lines.add(Style.FAINT.applyTo(Columns.truncate(INDENT + caller + ": " + command, WIDTH)));
      lines.addAll(formatError(group.error()));
    }
    return lines.isEmpty()
        ? lines
        : concat(List.of(Style.FAINT.applyTo("In the other steps:")), lines);
  }

  private List<String> formatScripts() {
    List<String> lines = new ArrayList<>();
    for (ScriptRun script : run.scripts()) {
      String fileName = Columns.truncate(getFileName(script.file()), WIDTH / 2);
      for (TestExplanation.Statement statement : script.statements()) {
        lines.add(Style.YELLOW.applyTo(fileName + ":" + statement.line()));
        abbreviate(Columns.wrapProse(statement.text(), WIDTH - 4), MAX_STATEMENT_LINES)
            .forEach(line -> lines.add(INDENT + line));
      }
      if (script.statements().isEmpty() && run.calls().isEmpty()) {
        lines.add(Style.YELLOW.applyTo(fileName) + " read and changed no row or table.");
      }
      // Otherwise the failure quotes it.
      lines.addAll(formatError(test.failure().isEmpty() ? script.error() : null));
    }
    return lines;
  }

  private List<String> formatJob(int index) {
    JobFlow job = run.jobs().get(index);
    String title = run.jobs().size() == 1 ? "The job" : "Job " + (index + 1);
    return concat(JobChart.draw(job, title, WIDTH), formatError(job.error()));
  }

  private List<String> formatTotals() {
    List<Total> totals = test.listTotals().stream().filter(total -> !total.isZero()).toList();
    boolean hasBudget = totals.stream().anyMatch(total -> total.budget() != null);
    boolean hasReference = totals.stream().anyMatch(total -> total.reference() != null);
    if (totals.isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        Style.FAINT.applyTo(
            " ".repeat(LABEL_WIDTH)
                + formatCell(true, "your code")
                + formatCell(hasBudget, "budget")
                + formatCell(hasReference, "reference")));
    for (Total total : totals) {
      String line =
          Columns.padRight(total.measure().label(), LABEL_WIDTH)
              + formatCell(true, formatNullable(total.actual()))
              + formatCell(hasBudget, formatNullable(total.budget()))
              + formatCell(hasReference, formatNullable(total.reference()));
      lines.add(
          total.isOverBudget()
              ? Style.RED.applyTo(line + "   ✗ over budget")
              : line.stripTrailing());
    }
    if (test.hasStoppedEarly()) {
      lines.add(
          Style.FAINT.applyTo("The test stopped at its failure. The reference ran it to the end."));
    }
    return lines;
  }

  private List<String> formatReferenceCost() {
    return test.reference()
        .map(TestExplanation::cost)
        .filter(cost -> !cost.equals(CostSummary.ZERO))
        .map(cost ->
            List.of(Style.FAINT.applyTo("No call. The reference: " + cost.format(WIDTH - 24))))
        .orElse(List.of());
  }

  private List<String> formatOutput() {
    return explanation.hasFirstFailure(test)
        ? VerdictFormatter.formatOutput(explanation.verdict(), MAX_OUTPUT_LINES, WIDTH)
        : List.of();
  }

  /** A task that is not done says so once, under its heading. */
  private List<String> formatFailure() {
    Failure failure = test.failure().orElse(null);
    if (failure == null || explanation.verdict().status() == TaskStatus.TODO) {
      return List.of();
    }
    List<String> message = abbreviate(Columns.splitLines(failure.message()), MAX_MESSAGE_LINES);
    Failure first = explanation.verdict().failures().getFirst();
    boolean repeatsCause =
        !failure.equals(first)
            && (failure.ruleId() != null
                ? failure.ruleId().equals(first.ruleId())
                : Objects.equals(failure.diagnosis(), first.diagnosis()));
    List<String> diagnosis =
        repeatsCause
            ? List.of()
            : Columns.splitLines(Objects.requireNonNullElse(failure.diagnosis(), ""));
    return concat(message, diagnosis).stream()
        .flatMap(line -> Columns.wrapProse(line, WIDTH).stream())
        .toList();
  }

  private static List<String> formatError(@Nullable String error) {
    return error == null
        ? List.of()
        : abbreviate(Columns.wrapProse("✗ " + error, WIDTH - 4), MAX_MESSAGE_LINES).stream()
            .map(line -> INDENT + Style.RED.applyTo(line))
            .toList();
  }

  private static List<String> abbreviate(List<String> lines, int maxCount) {
    return lines.size() <= maxCount
        ? lines
        : concat(lines.subList(0, maxCount - 1), List.of(lines.get(maxCount - 1) + " …"));
  }

  private static List<String> wrapInStyle(String text, Style style) {
    return Columns.wrapProse(text, WIDTH).stream().map(style::applyTo).toList();
  }

  private static String formatCell(boolean shown, String text) {
    return shown ? Columns.padLeft(text, NUMBER_WIDTH) : "";
  }

  private static String formatNullable(@Nullable Long number) {
    return number == null ? "" : Columns.formatNumber(number);
  }

  private static String getFileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @SafeVarargs
  private static List<String> concat(List<String>... parts) {
    List<String> lines = new ArrayList<>();
    for (List<String> part : parts) {
      lines.addAll(part);
    }
    return lines;
  }
}
