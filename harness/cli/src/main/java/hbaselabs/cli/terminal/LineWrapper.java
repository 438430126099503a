package hbaselabs.cli.terminal;

import java.util.stream.Collectors;

/** Wraps prose to the width of a terminal. */
public final class LineWrapper {
  public static final int DEFAULT_WIDTH = 80;
  public static final int DEFAULT_HEIGHT = 24;

  private LineWrapper() {}

  /** Breaks lines at spaces only, so that a long path stays clickable. */
  public static String wrapLines(String text, int width) {
    return text.lines().map(line -> wrapLine(line, width)).collect(Collectors.joining("\n"));
  }

  /**
   * Returns how many rows {@code text} takes on a terminal, which breaks each line that is too
   * long.
   */
  public static int countRows(String text, int width) {
    return text.lines()
        .mapToInt(line -> Math.max(1, Math.ceilDiv(Columns.getWidth(line), width)))
        .sum();
  }

  /** Joins the lines of each Markdown paragraph. Lists, tables and code are unchanged. */
  public static String unwrapParagraphs(String markdown) {
    return markdown.contains("```")
        ? markdown
        : markdown.replaceAll("(?<=[^\\n|])\\n *(?=[^\\s|*-])(?!\\d\\.|Budget)", " ");
  }

  private static String wrapLine(String line, int width) {
    var wrapped = new StringBuilder();
    int column = 0;
    for (String word : line.split("(?= )", -1)) {
      int wordWidth = Columns.getWidth(word);
      if (column > 0 && column + wordWidth > width) {
        wrapped.append('\n').append(word.stripLeading());
        column = wordWidth - 1;
      } else {
        wrapped.append(word);
        column += wordWidth;
      }
    }
    return wrapped.toString();
  }
}
