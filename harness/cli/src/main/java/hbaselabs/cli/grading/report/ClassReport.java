package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Verdict;
import hbaselabs.cli.grading.ClassComparison;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.Marks;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** The model of {@code report.html}. It is public for its template, which escapes all text. */
public record ClassReport(Gradebook gradebook, ClassComparison comparison) {
  /** Returns the totals that are known, in ascending order. */
  public List<BigDecimal> listTotals() {
    return gradebook.rows().stream().flatMap(marks -> marks.total().stream()).sorted().toList();
  }

  public String formatMean() {
    List<BigDecimal> totals = listTotals();
    return totals.isEmpty()
        ? TaskOutcome.UNKNOWN_POINTS
        : Marks.formatPoints(
            totals.stream()
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .divide(BigDecimal.valueOf(totals.size()), 1, RoundingMode.HALF_UP));
  }

  public long countSimilarStudents() {
    return comparison.pairs().stream()
        .flatMap(pair -> pair.listStudents().stream())
        .distinct()
        .count();
  }

  /** Returns the percentage that passed, of the students who have a verdict for {@code task}. */
  public String formatPassRate(Task task) {
    List<Verdict> verdicts =
        gradebook.rows().stream()
            .map(marks -> new TaskOutcome(gradebook, marks, task))
            .filter(TaskOutcome::isGraded)
            .map(TaskOutcome::getVerdict)
            .toList();
    return verdicts.isEmpty()
        ? TaskOutcome.UNKNOWN_POINTS
        : String.valueOf(
            100 * verdicts.stream().filter(Verdict::isPassed).count() / verdicts.size());
  }

  public List<FailureGroup> findFailureGroups() {
    return FailureGroup.findMostCommon(gradebook);
  }

  /** Returns the values of the page's filter that select this row, separated by spaces. */
  public String formatFilterTags(Marks marks) {
    List<String> tags = new ArrayList<>(List.of("all"));
    if (!marks.result().notes().isEmpty() || !marks.adjustments().isEmpty()) {
      tags.add("noted");
    }
    if (marks.total().isEmpty()) {
      tags.add("blank");
    }
    if (marks.result().verdicts().values().stream()
        .anyMatch(verdict -> verdict.status().isFailure())) {
      tags.add("failing");
    }
    if (!comparison.findPairs(marks.result().student()).isEmpty()) {
      tags.add("similar");
    }
    return String.join(" ", tags);
  }
}
