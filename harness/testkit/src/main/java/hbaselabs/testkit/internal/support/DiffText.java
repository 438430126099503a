package hbaselabs.testkit.internal.support;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Formats the difference between an expected and an actual value. */
public final class DiffText {
  private static final int MAX_LISTED_ITEMS = 3;
  private static final int MAX_LINE_LENGTH = 100;

  private DiffText() {}

  public static String formatComparison(Object expected, Object actual) {
    return "Expected " + expected + "\nActual   " + actual;
  }

  /**
   * Lists the missing and the unexpected items, counting duplicates. Each line starts with a line
   * break.
   */
  public static String listDifferences(
      List<String> expected, List<String> actual, UnaryOperator<String> format) {
    return listItems("Missing", subtract(expected, actual), format)
        + listItems("Not expected", subtract(actual, expected), format);
  }

  /** Lists the first few items under a heading. Each line starts with a line break. */
  public static <T> String listItems(String heading, List<T> items, Function<T, String> format) {
    if (items.isEmpty()) {
      return "";
    }
    String count =
        items.size() > MAX_LISTED_ITEMS
            ? " (%d of %,d)".formatted(MAX_LISTED_ITEMS, items.size())
            : "";
    return items.stream()
        .limit(MAX_LISTED_ITEMS)
        .map(item -> "\n  " + format.apply(item))
        .collect(Collectors.joining("", "\n" + heading + count + ":", ""));
  }

  /** Quotes and truncates a line of text, and shows a tab as {@code ⇥}. */
  public static String quoteLine(String line) {
    return '"'
        + StringUtils.abbreviate(
            escapeControlCharacters(line.replace('\t', '⇥')), "…", MAX_LINE_LENGTH)
        + '"';
  }

  public static String escapeControlCharacters(String text) {
    return text.replaceAll("\\p{Cntrl}", "␀");
  }

  private static List<String> subtract(List<String> items, List<String> removed) {
    List<String> remaining = new ArrayList<>(items);
    removed.forEach(remaining::remove);
    return remaining;
  }
}
