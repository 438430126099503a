package hbaselabs.sharedcluster;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Employee;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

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
    throw new NotDoneYet("22.3");
  }

  /**
   * Writes the columns {@code info:ename} and {@code info:sal} as text, in the row {@link
   * Employee#key}.
   */
  public void store(Employee employee, String departmentLabel) throws IOException {
    throw new NotDoneYet("22.3");
  }

  /** Deletes every salary that {@link #store} wrote in the row {@code key}. The name stays. */
  public void deleteSalary(String key, String departmentLabel) throws IOException {
    throw new NotDoneYet("22.3");
  }
}
