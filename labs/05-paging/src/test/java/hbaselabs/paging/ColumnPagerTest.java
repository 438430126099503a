package hbaselabs.paging;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Keys;
import hbaselabs.datasets.LessonTables;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Row;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Shell;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ProductionRules
@Task(number = 8, title = "Pages of one row's columns", points = 3)
class ColumnPagerTest {

  @Test
  @DisplayName("A page begins at its qualifier, and only the page is returned")
  void returnsOnlyThePageFromStartQualifier(Sandbox hbase) throws IOException {
    assertColumnPage(createRouteTable(hbase), "ATL", "from", key("DEN"), 10);

    assertThat(hbase.cost())
        .shippedAtMostCells(
            22, "Do the servers limit the page? A wide row can be too large to transfer.")
        .madeAtMostRoundTrips(3, "One call can fetch the whole page.");
  }

  @Test
  @DisplayName("A page stays within its family, and is short where that ends")
  void staysWithinFamily(Sandbox hbase) throws IOException {
    assertColumnPage(createRouteTable(hbase), "SEA", "to", key(""), 5);
    assertColumnPage(createRouteTable(hbase), "SEA", "from", key("SMF"), 20);
  }

  @Test
  @DisplayName("A page past the last column, or of a missing row, is empty")
  void returnsEmptyPagePastLastColumnOrForMissingRow(Sandbox hbase) throws IOException {
    assertColumnPage(createRouteTable(hbase), "SEA", "from", key("ZZZ"), 5);
    assertColumnPage(createRouteTable(hbase), "SE", "from", key(""), 5);
  }

  @Test
  @DisplayName("Any qualifier can begin a page, whether or not it is text or a column")
  void acceptsGeneratedBinaryQualifiers(Sandbox hbase, RandomGenerator random) throws IOException {
    var row = new Put(key("wide"));
    Keys.binary(random, 2_000).forEach(qualifier -> row.addColumn(key("f"), qualifier, qualifier));
    var table = hbase.table(List.of(row)).readOnly();

    for (byte[] startQualifier : Keys.binary(random, 8)) {
      assertColumnPage(table, "wide", "f", startQualifier, random.nextInt(1, 30));
    }
  }

  /**
   * Creates a table with a row for each airport and a column for each inbound and outbound route.
   */
  private static TestTable createRouteTable(Sandbox hbase) throws IOException {
    return hbase.table(LessonTables.WIDE_ROUTES.createPuts()).readOnly();
  }

  private static void assertColumnPage(
      TestTable table, String row, String family, byte[] startQualifier, int size)
      throws IOException {
    List<Cell> columns =
        table.rows().where(candidate -> candidate.keyText().equals(row)).keeping(family).stream()
            .flatMap(candidate -> candidate.cells().stream())
            .toList();
    List<Cell> remainingCells =
        columns.stream()
            .filter(cell -> Bytes.compareTo(CellUtil.cloneQualifier(cell), startQualifier) >= 0)
            .toList();

    List<Cell> page =
        new ColumnPager(table.table()).page(key(row), key(family), startQualifier, size);

    String description =
        "Asked for %d columns of '%s' from '%s:%s'."
            .formatted(size, row, family, Shell.show(startQualifier));
    assertThatAnswer(page == null ? null : formatCells(page, page.size()))
        .as("%s%s", description, page == null ? " The listCells() of an empty Result is null." : "")
        .suspecting(
            _ -> page.stream().anyMatch(cell -> !CellUtil.matchingRows(cell, key(row))),
            "These cells are another row's. A scan continues to the next row unless it has a stop row.")
        .suspecting(
            _ -> page.stream().anyMatch(cell -> !CellUtil.matchingFamily(cell, key(family))),
            "Some cells are from another family. A filter on columns continues into the next family, unless you ask for one family only.")
        .suspectingAnswer(
            formatCells(columns, size),
            "The page begins at the family's first column, not at the given one.")
        .suspectingAnswer(
            formatCells(remainingCells.stream().skip(1).toList(), size),
            "The given qualifier belongs on the page.")
        .suspecting(
            actual -> actual.size() > size,
            "There are more cells than the size. What ends the page when it is full? A limit on a scan counts rows, not columns.")
        .isEqualTo(formatCells(remainingCells, size));
  }

  private static List<String> formatCells(List<Cell> cells, int count) {
    return cells.stream()
        .limit(count)
        .map(cell -> Row.columnOf(cell) + "=" + Shell.show(CellUtil.cloneValue(cell)))
        .toList();
  }
}
