package hbaselabs.testkit.internal.hive;

import static hbaselabs.testkit.internal.hive.HiveTableNames.addNamespace;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HiveTableNamesTest {
  private static final String CREATE =
      "create table if not exists default.`Emp`(a int) stored by 'H' with serdeproperties (";

  @Test
  void prefixesExplicitTableName() {
    assertThat(addNamespace("ns", CREATE + "'m'='x') tblproperties (\"hbase.table.name\" = 'a')"))
        .isEqualTo(CREATE + "'m'='x') tblproperties (\"hbase.table.name\" = 'ns:a')");
    assertThat(
            addNamespace("ns", "ALTER TABLE t SET TBLPROPERTIES ('hbase.table.name'='default:a')"))
        .endsWith("'ns:a')");
  }

  @Test
  void addsDefaultTableName() {
    assertThat(addNamespace("ns", CREATE + "'m'='x')"))
        .isEqualTo(CREATE + "'hbase.table.name' = 'ns:emp', 'm'='x')");
  }

  @Test
  void leavesNonHBaseTableUnchanged() {
    assertThat(addNamespace("ns", "CREATE TABLE emp (a INT)"))
        .isEqualTo("CREATE TABLE emp (a INT)");
  }
}
