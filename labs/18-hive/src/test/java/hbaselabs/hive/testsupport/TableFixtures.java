package hbaselabs.hive.testsupport;

import hbaselabs.datasets.Employee;
import hbaselabs.datasets.TableRow;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.TableName;

/** The tables that this lab's tests provide, in HBase and in Hive. */
public final class TableFixtures {
  public static final String EMP_COLUMNS =
      "empno int, ename string, job string, mgr int, hiredate date, sal int, comm int, deptno int";
  public static final String EMP_MAPPING =
      ":key,info:ename,info:job,info:mgr,info:hiredate,info:sal,info:comm,info:deptno";

  private TableFixtures() {}

  /** Creates an HBase table of two regions that holds {@code rows}. */
  public static TestTable createHBaseTable(
      Sandbox hbase, String name, List<? extends TableRow> rows) throws IOException {
    return hbase.table(TableRow.puts(rows)).named(name).regions(2).create();
  }

  public static List<String> listHBaseTables(Sandbox hbase) throws IOException {
    return Stream.of(hbase.admin().listTableNamesByNamespace(hbase.namespace()))
        .map(TableName::getQualifierAsString)
        .sorted()
        .toList();
  }

  /** Returns the DDL for a Hive table that creates and owns the HBase table of its name. */
  public static String buildManagedDdl(String name, String columns, String mapping) {
    return buildDdl("TABLE", name, columns, mapping, name);
  }

  public static String buildExternalDdl(
      String name, String columns, String mapping, String hbaseTable) {
    return buildDdl("EXTERNAL TABLE", name, columns, mapping, hbaseTable);
  }

  private static String buildDdl(
      String tableType, String name, String columns, String mapping, String hbaseTable) {
    return """
    CREATE %s %s (%s) STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
    WITH SERDEPROPERTIES ('hbase.columns.mapping' = '%s') TBLPROPERTIES ('hbase.table.name' = '%s')
    """
        .formatted(tableType, name, columns, mapping, hbaseTable);
  }

  /** Formats {@code employee} as Hive prints a row of emp. */
  public static List<String> formatFields(Employee employee) {
    return QueryResultAssert.formatRow(
        employee.empno(),
        employee.ename(),
        employee.job(),
        employee.mgr(),
        employee.hiredate(),
        employee.sal(),
        employee.comm(),
        employee.deptno());
  }
}
