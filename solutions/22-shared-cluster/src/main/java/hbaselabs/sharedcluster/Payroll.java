package hbaselabs.sharedcluster;

import hbaselabs.datasets.Employee;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.protobuf.generated.ClientProtos.RegionActionResult;
import org.apache.hadoop.hbase.protobuf.generated.VisibilityLabelsProtos.VisibilityLabelsResponse;
import org.apache.hadoop.hbase.security.visibility.CellVisibility;
import org.apache.hadoop.hbase.security.visibility.VisibilityClient;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Stores names that every reader of the table sees, and salaries that only some see. A salary is
 * visible with the audit label, or with both the HR label and the label of the employee's
 * department. The Connection is a superuser's, and the caller closes it.
 */
public final class Payroll {
  private final Connection connection;
  private final TableName tableName;
  private final String hrLabel;
  private final String auditLabel;

  public Payroll(Connection connection, TableName tableName, String hrLabel, String auditLabel) {
    this.connection = connection;
    this.tableName = tableName;
    this.hrLabel = hrLabel;
    this.auditLabel = auditLabel;
  }

  /**
   * Adds {@code labels} to the authorizations of {@code user}. It defines no label.
   *
   * @throws IOException if HBase refuses any of them, as it does a label that is not defined
   */
  public void authorize(String user, List<String> labels) throws IOException {
    // BEGIN 22.3
    VisibilityLabelsResponse response;
    try {
      response = VisibilityClient.setAuths(connection, labels.toArray(String[]::new), user);
    } catch (Throwable e) {
      throw new IOException("Could not authorize %s for %s".formatted(user, labels), e);
    }
    for (RegionActionResult result : response.getResultList()) {
      if (result.hasException()) {
        throw new IOException(result.getException().getValue().toStringUtf8());
      }
    }
    // END 22.3
  }

  /**
   * Writes the columns {@code info:ename} and {@code info:sal} as text, in the row {@link
   * Employee#key}.
   */
  public void store(Employee employee, String departmentLabel) throws IOException {
    // BEGIN 22.3
    byte[] key = Bytes.toBytes(employee.key());
    // An expression applies to every cell of its Put.
    Put name =
        new Put(key).addColumn(Employee.INFO, Employee.ENAME, Bytes.toBytes(employee.ename()));
    Put salary =
        new Put(key)
            .addColumn(Employee.INFO, Employee.SAL, Bytes.toBytes(String.valueOf(employee.sal())))
            .setCellVisibility(createSalaryVisibility(departmentLabel));
    try (Table table = connection.getTable(tableName)) {
      table.put(List.of(name, salary));
    }
    // END 22.3
  }

  /** Deletes every salary that {@link #store} wrote in the row {@code key}. The name stays. */
  public void deleteSalary(String key, String departmentLabel) throws IOException {
    // BEGIN 22.3
    Delete delete =
        new Delete(Bytes.toBytes(key))
            .addColumns(Employee.INFO, Employee.SAL)
            .setCellVisibility(createSalaryVisibility(departmentLabel));
    try (Table table = connection.getTable(tableName)) {
      table.delete(delete);
    }
    // END 22.3
  }

  // BEGIN 22.3 helper
  private CellVisibility createSalaryVisibility(String departmentLabel) {
    return new CellVisibility("%s|(%s&%s)".formatted(auditLabel, hrLabel, departmentLabel));
  }
  // END 22.3
}
