package hbaselabs.testkit;

import hbaselabs.testkit.internal.support.DiffText;
import java.util.HashSet;
import java.util.Set;

/** Describes how two lists of rows differ, in the shell's notation and in a few lines. */
final class RowDiff {
  private RowDiff() {}

  static String describe(Rows expected, Rows actual) {
    return expected.keyTexts().equals(actual.keyTexts())
        ? describeCells(expected, actual)
        : DiffText.formatComparison(summarizeRows(expected), summarizeRows(actual))
            + describeKeys(expected, actual);
  }

  private static String summarizeRows(Rows rows) {
    return switch (rows.size()) {
      case 0 -> "no rows.";
      case 1 -> "1 row, %s.".formatted(formatKey(rows.getFirst()));
      default ->
          "%d rows, %s to %s."
              .formatted(rows.size(), formatKey(rows.getFirst()), formatKey(rows.getLast()));
    };
  }

  private static String formatKey(Row row) {
    return row.cells().isEmpty() ? row.toString() : "'" + Shell.show(row.key()) + "'";
  }

  private static String describeKeys(Rows expected, Rows actual) {
    Set<String> expectedKeys = new HashSet<>(expected.keyTexts());
    Set<String> actualKeys = new HashSet<>(actual.keyTexts());
    Set<String> seenKeys = new HashSet<>();
    Rows repeated =
        expectedKeys.size() == expected.size()
            ? actual.where(row -> !seenKeys.add(row.keyText()))
            : Rows.none();
    String differences =
        listRows("Missing", expected.where(row -> !actualKeys.contains(row.keyText())))
            + listRows("Not expected", actual.where(row -> !expectedKeys.contains(row.keyText())))
            + listRows("Repeated", repeated);
    if (!differences.isEmpty()) {
      return differences;
    }
    return expected.size() == actual.size()
        ? "\nThe rows are right, but their order is not."
        : "\nThe keys are right, but not how often each occurs.";
  }

  private static String listRows(String heading, Rows rows) {
    return DiffText.listItems(heading, rows, RowDiff::formatFirstCell);
  }

  private static String formatFirstCell(Row row) {
    return row.cells().isEmpty()
        ? row.toString()
        : Shell.show(row.key())
            + "  "
            + row.formatCells().getFirst()
            + (row.cells().size() > 1 ? " …" : "");
  }

  private static String describeCells(Rows expected, Rows actual) {
    int index = 0;
    while (expected.get(index).equals(actual.get(index))) {
      index++;
    }
    String key = Shell.show(expected.get(index).key());
    return "The keys are right, but not the cells of '%s'.".formatted(key)
        + DiffText.listDifferences(
            expected.get(index).formatCells(),
            actual.get(index).formatCells(),
            line -> key + "  " + line);
  }
}
