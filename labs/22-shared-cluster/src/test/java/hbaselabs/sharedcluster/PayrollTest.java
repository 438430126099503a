package hbaselabs.sharedcluster;

import static hbaselabs.sharedcluster.testsupport.Permissions.awaitPropagation;
import static hbaselabs.sharedcluster.testsupport.Permissions.grant;
import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.LabAssertions.throwsIoException;
import static hbaselabs.testkit.Shell.put;

import hbaselabs.datasets.Employee;
import hbaselabs.sharedcluster.testsupport.Labels;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.TestUser;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.security.access.Permission;
import org.apache.hadoop.hbase.security.visibility.Authorizations;
import org.apache.hadoop.hbase.security.visibility.CellVisibility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 3, title = "Hide salaries with visibility labels", points = 3, timeoutSeconds = 60)
class PayrollTest {
  /** A scan that names no label gets all of its user's, so each scan here names this one. */
  private static final String UNUSED_LABEL = "visitor";

  private static final List<String> USED_LABELS = List.of("audit", "hr", "d10", "d20", "d30");
  private static final List<String> ALL_LABELS =
      Stream.concat(Stream.of(UNUSED_LABEL), USED_LABELS.stream()).toList();

  private TestTable table;
  private Labels labels;
  private TestUser reader;
  private Payroll payroll;

  @BeforeEach
  void createTableAndLabels(Sandbox hbase) throws IOException {
    table =
        hbase
            .emptyTable()
            .family(
                ColumnFamilyDescriptorBuilder.newBuilder(Employee.INFO).setMaxVersions(3).build())
            .create();
    labels = new Labels(hbase, ALL_LABELS);
    reader = TestUser.create(hbase, "reader");
    grant(hbase, reader, Permission.newBuilder(table.name()), Permission.Action.READ);
    awaitPropagation(hbase, table.name());
    payroll =
        new Payroll(
            hbase.connection(), table.name(), labels.getName("hr"), labels.getName("audit"));
  }

  @Test
  @DisplayName("An authorized user sees the cells of those labels, and an undefined label fails")
  void authorizesDefinedLabelsOnly() throws IOException {
    table.put(ALL_LABELS.stream().map(this::createLabelledRow).toList());
    labels.authorize(reader, List.of("d10"));

    payroll.authorize(reader.getName(), labels.getNames(List.of("hr", "d20")));

    labels.awaitPropagation(reader);
    assertThatAnswer(readRows(new Scan()).keyTexts())
        .as("A user with the label d10 was authorized for hr and d20, and sees these labels' rows.")
        .isEqualTo(List.of("d10", "d20", "hr"));
    List<String> withTypo = labels.getNames(List.of("d30", "adit"));
    assertThatAnswer(throwsIoException(() -> payroll.authorize(reader.getName(), withTypo)))
        .as("The second of two labels is not defined. Did the call throw an IOException?")
        .otherwise(
            "setAuths throws nothing for a label that it refuses. Its response has one result for each label.")
        .isEqualTo(true);
  }

  @Test
  @DisplayName("Each set of labels shows the right salaries, and a deleted salary is gone")
  void showsSalariesByLabelUntilDeleted(RandomGenerator random) throws IOException {
    labels.authorize(reader, ALL_LABELS);
    labels.awaitPropagation(reader);
    List<Employee> employees =
        Stream.concat(Employee.sample().stream(), Employee.generate(random, 4).stream()).toList();

    for (Employee employee : employees) {
      payroll.store(employee, labels.getName(getDepartment(employee)));
    }

    for (int subset = 0; subset < 1 << USED_LABELS.size(); subset++) {
      checkVisibleRows(employees, selectLabels(subset));
    }
    Employee leaver = employees.get(random.nextInt(employees.size()));
    payroll.store(leaver, labels.getName(getDepartment(leaver)));

    payroll.deleteSalary(leaver.key(), labels.getName(getDepartment(leaver)));

    Rows expected = computeRows(employees, employee -> !employee.equals(leaver));
    assertThatRows(readRows(new Scan()))
        .as("Stored %s twice, deleted the salary, and scanned with every label.", leaver.key())
        .suspecting(
            rows -> rows.cellCount() > expected.cellCount(),
            "A Delete hides only the cells that have its own visibility expression, and addColumn only their newest version.")
        .areExactly(expected);
  }

  private void checkVisibleRows(List<Employee> employees, List<String> held) throws IOException {
    List<String> requested = Stream.concat(Stream.of(UNUSED_LABEL), held.stream()).toList();
    Scan scan = new Scan().setAuthorizations(new Authorizations(labels.getNames(requested)));
    Rows expected =
        computeRows(
            employees,
            employee ->
                held.contains("audit")
                    || (held.contains("hr") && held.contains(getDepartment(employee))));
    assertThatRows(readRows(scan))
        .as("Scanned as an ordinary user, with the labels %s.", held)
        .suspecting(
            rows -> rows.size() < employees.size(),
            "A visibility expression applies to every cell of its Put. Is the name in a Put that has none?")
        .suspecting(
            rows -> rows.cellCount() != expected.cellCount(),
            "Is the salary's expression true for the audit label alone, for the HR label with the department's, and for nothing less?")
        .areExactly(expected);
  }

  /** Each bit of {@code subset} selects one label. */
  private static List<String> selectLabels(int subset) {
    return IntStream.range(0, USED_LABELS.size())
        .filter(index -> (subset & (1 << index)) != 0)
        .mapToObj(USED_LABELS::get)
        .toList();
  }

  private static Rows computeRows(List<Employee> employees, Predicate<Employee> hasVisibleSalary) {
    return Rows.written(
        employees.stream()
            .map(employee ->
                hasVisibleSalary.test(employee)
                    ? put(
                        employee.key(),
                        "info:ename",
                        employee.ename(),
                        "info:sal",
                        String.valueOf(employee.sal()))
                    : put(employee.key(), "info:ename", employee.ename()))
            .toList());
  }

  private static String getDepartment(Employee employee) {
    return "d" + employee.deptno();
  }

  private Put createLabelledRow(String label) {
    return put(label, "info:note", "-")
        .setCellVisibility(new CellVisibility(labels.getName(label)));
  }

  private Rows readRows(Scan scan) throws IOException {
    try (Table open = reader.getConnection().getTable(table.name());
        ResultScanner scanner = open.getScanner(scan)) {
      return Rows.of(scanner);
    }
  }
}
