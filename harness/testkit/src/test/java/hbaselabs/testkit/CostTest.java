package hbaselabs.testkit;

import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;
import static hbaselabs.testkit.Shell.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.filter.PageFilter;
import org.apache.hadoop.hbase.filter.RowFilter;
import org.apache.hadoop.hbase.filter.SubstringComparator;
import org.junit.jupiter.api.Test;

/** Each counter is exact: its budget passes at the true count, and fails at one less. */
@MiniHBase
class CostTest {
  private static final List<Put> ROWS =
      IntStream.range(0, 10).mapToObj(i -> put("r" + i, "f:a", "12345", "f:b", "678")).toList();

  private static void assertCounts(
      Sandbox hbase, BiFunction<CostAssert, Long, CostAssert> budget, long count) {
    var _ = budget.apply(assertThat(hbase.cost()), count);
    assertThatThrownBy(() -> budget.apply(assertThat(hbase.cost()), count - 1))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("the budget is " + (count - 1), "why");
  }

  private static Table openTwoRegionTable(Sandbox hbase) throws IOException {
    return hbase.table(ROWS).splitAt("r5").readOnly().table();
  }

  @Test
  void countsRowsReadAndReturnedByFilteredScan(Sandbox hbase) throws IOException {
    var onlyR7 = new RowFilter(CompareOperator.EQUAL, new SubstringComparator("7"));
    try (var scanner = openTwoRegionTable(hbase).getScanner(new Scan().setFilter(onlyR7))) {
      assertThat(Rows.of(scanner).keyTexts()).containsExactly("r7");
    }

    assertCounts(hbase, (cost, n) -> cost.readAtMostRows(n, "why"), 10);
    assertCounts(hbase, (cost, n) -> cost.shippedAtMostRows(n, "why"), 1);
    assertCounts(hbase, (cost, n) -> cost.shippedAtMostCells(n, "why"), 2);
    assertCounts(hbase, (cost, n) -> cost.shippedAtMostValueBytes(n, "why"), 8);
    assertCounts(hbase, (cost, n) -> cost.shippedAtMostBytes(n, "why"), 56);
    assertCounts(hbase, (cost, n) -> cost.shippedAtMostCellsInOneResult(n, "why"), 2);
    assertCounts(hbase, (cost, n) -> cost.touchedAtMostRegions(n, "why"), 2);
    assertCounts(hbase, (cost, n) -> cost.madeAtMostRoundTrips(n, "why"), 2);
    assertThat(hbase.cost().usedFilter(RowFilter.class)).isTrue();
    assertThat(hbase.cost().usedFilter(PageFilter.class)).isFalse();
  }

  @Test
  void recordsRemainingScanLimitPerRegion(Sandbox hbase) throws IOException {
    try (var scanner = openTwoRegionTable(hbase).getScanner(new Scan().setLimit(7))) {
      assertThat(Rows.of(scanner).keyTexts()).hasSize(7);
    }

    assertThat(hbase.cost().scans()).extracting(Scan::getLimit).containsExactly(7, 2);
  }

  @Test
  void countsBatchAsOneRpc(Sandbox hbase) throws IOException {
    Table table = hbase.emptyTable("f").create().table();

    table.put(ROWS);
    assertCounts(hbase, (cost, n) -> cost.madeAtMostRoundTrips(n, "why"), 1);
    assertCounts(hbase, (cost, n) -> cost.sentAtMostMutations(n, "why"), 10);

    hbase.resetCost();
    for (Put row : ROWS) {
      table.get(new Get(row.getRow()));
    }
    assertCounts(hbase, (cost, n) -> cost.madeAtMostRoundTrips(n, "why"), 10);
  }

  @Test
  void excludesFixtureRpcs(Sandbox hbase) throws IOException {
    var table = hbase.table(ROWS).create();

    assertThatRows(table.rows()).areExactly(Rows.written(ROWS));

    assertThat(hbase.cost().roundTrips()).isZero();
  }

  @Test
  void reportsScannerAsLeakUntilClosed(Sandbox hbase) throws IOException {
    ResultScanner scanner = openTwoRegionTable(hbase).getScanner(new Scan());
    assertThatThrownBy(() -> assertThat(hbase.cost()).leftNothingOpen())
        .hasMessageContainingAll("ResultScanner", "CostTest.java:");

    scanner.close();

    assertThat(hbase.cost()).leftNothingOpen();
  }

  @Test
  void metersConnectionOpenedByCodeUnderTest(Sandbox hbase) throws IOException {
    TableName name = hbase.table(ROWS).splitAt("r5").readOnly().name();

    try (Connection connection = ConnectionFactory.createConnection(hbase.configuration());
        Table table = connection.getTable(name)) {
      table.get(new Get(key("r1")));
      assertThatThrownBy(() -> assertThat(hbase.cost()).leftNothingOpen())
          .hasMessageContaining("Connection");
    }

    assertCounts(hbase, (cost, n) -> cost.openedAtMostConnections(n, "why"), 1);
    assertCounts(hbase, (cost, n) -> cost.shippedAtMostRows(n, "why"), 1);
  }
}
