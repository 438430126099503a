package hbaselabs.testkit.internal.hive;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * One statement of a HiveQL script, without its comments and its semicolon.
 *
 * @param line where it begins in the script, from 1
 */
public record HiveStatement(int line, String text) {
  /** Matches a quoted string, a comment, or the semicolon that ends a statement. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|--[^\\n]*|;",
          Pattern.DOTALL);

  private static final Pattern POSITION = Pattern.compile("(?i)\\bline (\\d{1,6}):-?\\d+ ");

  /** Splits a script as Hive's command line does. The last statement needs no semicolon. */
  public static List<HiveStatement> parseScript(String script) {
    String code =
        TOKEN
            .matcher(script)
            .replaceAll(token ->
                token.group().startsWith("--") ? "" : Matcher.quoteReplacement(token.group()));
    List<HiveStatement> statements = new ArrayList<>();
    int start = 0;
    for (Matcher token = TOKEN.matcher(code); token.find(); ) {
      if (token.group().equals(";")) {
        addStatement(code, start, token.start(), statements);
        start = token.end();
      }
    }
    addStatement(code, start, code.length(), statements);
    return statements;
  }

  private static void addStatement(
      String code, int start, int end, List<HiveStatement> statements) {
    String text = code.substring(start, end).stripLeading();
    if (!text.isEmpty()) {
      int line = 1 + StringUtils.countMatches(code.substring(0, end - text.length()), '\n');
      statements.add(new HiveStatement(line, text.stripTrailing()));
    }
  }

  /**
   * Returns the script's line number for an error, in which Hive counts from the statement's start.
   */
  public int findErrorLine(String error) {
    Matcher position = POSITION.matcher(error);
    return position.find() ? line + Math.max(0, Integer.parseInt(position.group(1)) - 1) : line;
  }

  /** Removes Hive's line numbers, which are relative to the statement. */
  static String removePositions(String error) {
    return POSITION.matcher(error).replaceAll("");
  }
}
