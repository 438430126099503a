package hbaselabs.testkit.internal.hive;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites HiveQL so that the HBase tables that it names are in a test's namespace. */
final class HiveTableNames {
  private static final String TABLE_NAME_KEY = "hbase.table.name";
  private static final Pattern PROPERTY =
      Pattern.compile(
          "(['\"](hbase\\.table\\.name|hbase\\.mapred\\.output\\.outputtable)['\"]\\s*=\\s*['\"])"
              + "(?:default:)?");
  private static final Pattern CREATE =
      Pattern.compile(
          "(?is)CREATE\\s+(?:\\w+\\s+)*?TABLE\\s+(?:IF\\s+NOT\\s+EXISTS\\s+)?(?<table>[^\\s(]+)"
              + ".*?\\bSTORED\\s+BY\\s*['\"][^'\"]*['\"]\\s*WITH\\s+SERDEPROPERTIES\\s*\\(");

  private HiveTableNames() {}

  /** A name that already has a namespace gets a second one, and HBase rejects it. */
  static String addNamespace(String namespace, String statement) {
    return PROPERTY.matcher(addDefaultTableName(statement)).replaceAll("$1" + namespace + ":");
  }

  /**
   * Hive defaults the HBase table's name to its own table's. This makes that explicit, so that it
   * can be rewritten.
   */
  private static String addDefaultTableName(String statement) {
    Matcher create = CREATE.matcher(statement);
    if (!create.lookingAt()
        || PROPERTY
            .matcher(statement)
            .results()
            .anyMatch(match -> match.group(2).equals(TABLE_NAME_KEY))) {
      return statement;
    }
    String table =
        create
            .group("table")
            .toLowerCase(Locale.ROOT)
            .replace("`", "")
            .replaceFirst("^default\\.", "");
    return "%s'%s' = '%s', %s"
        .formatted(create.group(), TABLE_NAME_KEY, table, statement.substring(create.end()));
  }
}
