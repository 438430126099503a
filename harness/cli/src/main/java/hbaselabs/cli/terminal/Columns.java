package hbaselabs.cli.terminal;

import hbaselabs.cli.io.DisplayText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** Lays out text by terminal columns, of which a Chinese character takes two. */
final class Columns {
  /** A line is broken after a comma if possible, and else at a space. */
  private static final List<String> BREAK_PATTERNS =
      List.of("(?<=,)(?= [A-Z_]+ =>| \\{)|(?=  # )", "(?<=,)(?= )", "(?= )", "\\b{g}");

  private Columns() {}

  /** Ignores ANSI styles. */
  static int getWidth(String text) {
    return AttributedString.fromAnsi(text).columnLength();
  }

  /** {@code text} must have no ANSI styles. */
  static String truncate(String text, int width) {
    return getWidth(text) <= width
        ? text
        : new AttributedString(text).columnSubSequence(0, width - 1) + "…";
  }

  static String padRight(String text, int width) {
    return text + " ".repeat(Math.max(0, width - getWidth(text)));
  }

  static String padLeft(String text, int width) {
    return " ".repeat(Math.max(0, width - getWidth(text))) + text;
  }

  static String formatNumber(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Returns text such as "1 call" or "1,200 calls". */
  static String formatCount(long count, String noun) {
    return formatNumber(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** Removes control characters and replaces tabs, so that each line has a known width. */
  static List<String> splitLines(String untrustedText) {
    return DisplayText.stripControlCharacters(untrustedText).replace('\t', ' ').lines().toList();
  }

  /** Breaks one line of prose into lines of at most {@code width} columns. */
  static List<String> wrapProse(String line, int width) {
    return fillLines(split(line, width, 2), width, "");
  }

  /** Breaks a shell command between its options, and indents the lines after the first. */
  static List<String> wrapCommand(String command, int width) {
    String indent = "    ";
    return fillLines(split(command, width - indent.length(), 0), width, indent);
  }

  private static List<String> split(String text, int width, int patternIndex) {
    if (getWidth(text) <= width || patternIndex == BREAK_PATTERNS.size()) {
      return List.of(text);
    }
    return Stream.of(text.split(BREAK_PATTERNS.get(patternIndex), -1))
        .flatMap(part -> split(part, width, patternIndex + 1).stream())
        .toList();
  }

  private static List<String> fillLines(List<String> parts, int width, String indent) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String part : parts) {
      if (!line.isBlank() && getWidth(line + part) > width) {
        lines.add(line.stripTrailing());
        line = indent + part.stripLeading();
      } else {
        line += part;
      }
    }
    lines.add(line);
    return lines;
  }
}
