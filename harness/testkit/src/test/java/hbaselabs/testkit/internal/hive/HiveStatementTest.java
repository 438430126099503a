package hbaselabs.testkit.internal.hive;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HiveStatementTest {

  @Test
  void keepsLineNumbersAndRemovesComments() {
    assertThat(HiveStatement.parseScript("-- it's; a comment\n\nSELECT 1; -- more\n;\nSELECT\n  2"))
        .containsExactly(new HiveStatement(3, "SELECT 1"), new HiveStatement(5, "SELECT\n  2"));
  }

  @Test
  void ignoresSemicolonsAndDashesInQuotes() {
    String statement = "SELECT 'a;\\'--$1', \"b;\" AS `c;`";

    assertThat(HiveStatement.parseScript(statement + ";"))
        .containsExactly(new HiveStatement(1, statement));
  }

  @Test
  void convertsErrorLineToScriptLine() {
    var statement = new HiveStatement(10, "SELECT\nFROM");

    assertThat(statement.findErrorLine("ParseException line 2:0 cannot recognize")).isEqualTo(11);
    assertThat(statement.findErrorLine("Table not found")).isEqualTo(10);
  }
}
