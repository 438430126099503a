package hbaselabs.cli.grading.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One source file, as the report shows it.
 *
 * @param path below {@code src/main}
 * @param sharedText the indexes of the characters to mark as matching another submission
 * @param failingLines numbered from 1
 */
public record Listing(String path, String text, BitSet sharedText, Set<Integer> failingLines) {
  private static final int EXCERPT_CONTEXT_LINES = 4;
  private static final Pattern IMPORT_LINE = Pattern.compile("((package|import) [^;]*;)?\\s*");

  /** A run of characters in a line. */
  public record Span(String text, boolean shared) {}

  /** One line, whose number counts from 1. */
  public record Line(int number, List<Span> spans, boolean failing) {}

  public List<Line> splitLines() {
    List<Line> lines = new ArrayList<>();
    int start = 0;
    for (String line : text.lines().toList()) {
      int number = lines.size() + 1;
      lines.add(
          new Line(
              number, splitSpans(start, start + line.length()), failingLines.contains(number)));
      start += line.length() + 1;
    }
    return lines;
  }

  public List<Line> splitLinesAfterImports() {
    long importLineCount = text.lines().takeWhile(IMPORT_LINE.asMatchPredicate()).count();
    return splitLines().stream().skip(importLineCount).toList();
  }

  /** Returns the lines around line {@code number}. */
  List<Line> getExcerpt(int number) {
    return splitLines().stream()
        .filter(line -> Math.abs(line.number() - number) <= EXCERPT_CONTEXT_LINES)
        .map(line -> new Line(line.number(), line.spans(), line.number() == number))
        .toList();
  }

  private List<Span> splitSpans(int lineStart, int lineEnd) {
    List<Span> spans = new ArrayList<>();
    int start = lineStart;
    while (start < lineEnd) {
      boolean shared = sharedText.get(start);
      int end = start + 1;
      while (end < lineEnd && sharedText.get(end) == shared) {
        end++;
      }
      spans.add(new Span(text.substring(start, end), shared));
      start = end;
    }
    return spans;
  }
}
