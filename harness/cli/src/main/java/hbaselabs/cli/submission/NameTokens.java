package hbaselabs.cli.submission;

import hbaselabs.cli.io.EntryNames;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Compares names and ids regardless of case, accents, punctuation and leading zeros. */
final class NameTokens {
  private static final int MAX_JOINED_TOKENS = 8;
  private static final Pattern TOKEN =
      Pattern.compile("%\\p{XDigit}{2}|\\d++|\\p{IsHan}++|[\\p{L}\\p{M}&&[^\\p{IsHan}]]++");

  /** Words that describe the work or a copy of it, each with its optional ordinal. */
  private static final Pattern GENERIC_WORD =
      Pattern.compile(
          "(?:(?<![a-z])(?:hbase|labs?|hw|homework|assignment|week|task|part|work|submissions?|submit"
              + "|project|kit|handout|starter|skeleton|mine|my|solutions?|answers?|draft|second"
              + "|code|src|report|screenshots?|first|final|late|old|new|fixed|copy|backup"
              + "|v(?=\\d))(?![a-z])|第.{1,2}[次周]|实验|作业|报告|代码|源码|截图|副本|班|最终版?|修改版?|补交)"
              + "(?:[ -]?\\d{1,2}(?!\\d)|[一二三四五六七八九十])?"
              + "|\\(\\d{1,2}\\)|(?<=[ _-])\\d\\d-[a-z][a-z-]*+$");

  /** At least four digits, but not a recent year. */
  private static final Pattern STUDENT_NUMBER =
      Pattern.compile("(?<!\\d)(?!20[23]\\d(?!\\d))\\d{4,}+");

  private NameTokens() {}

  private static String normalize(String text) {
    String compatible = Normalizer.normalize(text, Normalizer.Form.NFKC);
    return StringUtils.stripAccents(compatible).toLowerCase(Locale.ROOT);
  }

  static List<String> split(String text) {
    return TOKEN
        .matcher(normalize(text))
        .results()
        .map(MatchResult::group)
        .map(token -> token.replaceFirst("^0+(?=\\d)", ""))
        .toList();
  }

  static String toKey(String text) {
    return joinTokens(split(text));
  }

  /** Separates adjacent numbers, so that 1_2301 is not 12301. */
  static String joinTokens(List<String> tokens) {
    return String.join(" ", tokens).replaceAll("(?<!\\d) | (?!\\d)", "");
  }

  /** Returns the key of every run of adjacent tokens: all that could be a name or an id. */
  static Set<String> collectKeys(String text) {
    List<String> tokens = split(text);
    Set<String> keys = new HashSet<>();
    for (int start = 0; start < tokens.size(); start++) {
      for (int end = Math.min(tokens.size(), start + MAX_JOINED_TOKENS); end > start; end--) {
        keys.add(joinTokens(tokens.subList(start, end)));
      }
    }
    return keys;
  }

  /** Returns "li" for {@code Li_lab1_final (2)}, and a blank text for {@code work}. */
  static String removeGenericWords(String text) {
    return GENERIC_WORD.matcher(normalize(text)).replaceAll(" ");
  }

  /** Returns the numbers in {@code text} that could be a student's, with any leading zeros. */
  static List<String> findStudentNumbers(String text) {
    String decoded = EntryNames.ESCAPED_BYTES.matcher(text).replaceAll(" ");
    return STUDENT_NUMBER.matcher(normalize(decoded)).results().map(MatchResult::group).toList();
  }
}
