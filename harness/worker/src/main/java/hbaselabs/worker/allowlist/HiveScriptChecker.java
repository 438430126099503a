package hbaselabs.worker.allowlist;

import hbaselabs.testkit.internal.hive.HiveStatement;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Allows the HiveQL statements that define, load and query tables. */
final class HiveScriptChecker {
  private static final int MAX_EXCERPT_LENGTH = 40;

  private static final Pattern ALLOWED_STATEMENT =
      Pattern.compile(
          """
          (?isx) (select|with|from|insert|use|show|desc|describe|truncate|analyze|values)\\b .*
          | explain \\s+ (extended\\s+|formatted\\s+)? (select|with|from|insert)\\b .*
          | \\( .*
          | (create|drop|alter) \\s+ (or\\s+replace\\s+|temporary\\s+|external\\s+|managed\\s+){0,3}
            (table|view|database|schema)\\b .*
          | set \\s+ ( hive\\.(cli\\.print|resultset|auto\\.convert|vectorized|exec\\.dynamic|strict)\\.[\\w.]+
              | hive\\.(auto\\.convert\\.join|exec\\.mode\\.local\\.auto|exec\\.parallel|execution\\.engine
                  |fetch\\.task\\.conversion|mapred\\.mode|map\\.aggr|cbo\\.enable|hbase\\.wal\\.enabled
                  |hbase\\.bulk|optimize\\.ppd(\\.storage)?|groupby\\.[\\w.]+|stats\\.autogather)
              | hbase\\.(client\\.scanner\\.caching|scan\\.\\w+|zookeeper\\.quorum)
              | mapreduce\\.(job\\.(reduces|maps|name)|framework\\.name) | mapred\\.reduce\\.tasks )
            \\s* (=[\\w\\s.,:-]*)?
          """);

  /** The only statement with a path, which must be a variable that the test provides. */
  private static final Pattern LOAD_STATEMENT =
      Pattern.compile(
          "(?is)load\\s+data\\s+(local\\s+)?inpath\\s*['\"](file://)?\\$\\{(hivevar:)?\\w+}['\"]");

  /** Searched in string literals too, so that no difference from Hive's lexer can hide a match. */
  private static final Pattern RESTRICTED_CLAUSE =
      Pattern.compile(
          """
          (?ix) \\b(transform|reflect2?|java_method|in_file|inputformat|outputformat|inpath)\\b
          | \\b(using|(managed)?location|directory) (?=\\s*['"])
          | \\bstored\\s+by\\b (?!\\s*['"]org\\.apache\\.hadoop\\.hive\\.hbase\\.\\w+['"])
          | \\bserde\\b (?!\\s*['"]org\\.apache\\.hadoop\\.hive\\.[\\w.]+['"])
          | \\$\\{ | /\\*(?!\\+)
          """);

  private HiveScriptChecker() {}

  static Optional<Violation> check(String file, String script) {
    for (HiveStatement statement : HiveStatement.parseScript(script)) {
      String text = statement.text();
      Matcher load = LOAD_STATEMENT.matcher(text);
      boolean isLoad = load.lookingAt();
      if (!isLoad && !ALLOWED_STATEMENT.matcher(text).matches()) {
        String excerpt =
            StringUtils.abbreviate(StringUtils.normalizeSpace(text), MAX_EXCERPT_LENGTH);
        return Optional.of(new Violation(file, statement.line(), "the statement " + excerpt));
      }
      Matcher clause = RESTRICTED_CLAUSE.matcher(text);
      if (clause.find(isLoad ? load.end() : 0)) {
        int line =
            statement.line() + StringUtils.countMatches(text.substring(0, clause.start()), '\n');
        return Optional.of(new Violation(file, line, StringUtils.normalizeSpace(clause.group())));
      }
    }
    return Optional.empty();
  }
}
