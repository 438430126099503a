package hbaselabs.datasets;

import java.time.LocalDate;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A synthetic row of the table {@code emp}. Everything is text, which is what Hive expects by
 * default.
 *
 * <pre>
 * row key           empno, the employee's number, such as 1001
 * info:ename, job   the employee's name and job
 * info:mgr          the manager's empno; can be missing
 * info:hiredate     yyyy-MM-dd
 * info:sal          the salary, a whole number
 * info:comm         the commission, a whole number; can be missing, which is not the same as 0
 * info:deptno       the department: 10, 20 or 30
 * </pre>
 */
public record Employee(
    int empno,
    String ename,
    String job,
    @Nullable Integer mgr,
    LocalDate hiredate,
    int sal,
    @Nullable Integer comm,
    int deptno)
    implements TableRow {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] ENAME = Bytes.toBytes("ename");
  public static final byte[] JOB = Bytes.toBytes("job");
  public static final byte[] MGR = Bytes.toBytes("mgr");
  public static final byte[] HIREDATE = Bytes.toBytes("hiredate");
  public static final byte[] SAL = Bytes.toBytes("sal");
  public static final byte[] COMM = Bytes.toBytes("comm");
  public static final byte[] DEPTNO = Bytes.toBytes("deptno");

  // Numbers of the same length sort the same way as text and as numbers.
  private static final int FIRST_EMPNO = 10_000_000;
  private static final List<String> NAMES =
      List.of("ADEYEMI", "GARCIA", "HADDAD", "KIM", "LIANG", "NOVAK", "PATEL", "SILVA", "ZHOU");
  private static final List<String> JOBS =
      List.of("ANALYST", "CLERK", "ENGINEER", "MANAGER", "SALES");

  /** Returns 12 employees, sorted by key. One has no manager, and only three have a commission. */
  public static List<Employee> sample() {
    return List.of(
        new Employee(1001, "ADEYEMI", "DIRECTOR", null, LocalDate.of(2012, 3, 1), 9200, null, 10),
        new Employee(1014, "LIANG", "MANAGER", 1001, LocalDate.of(2013, 6, 17), 6800, null, 20),
        new Employee(1022, "NOVAK", "MANAGER", 1001, LocalDate.of(2014, 1, 6), 6400, null, 30),
        new Employee(1035, "OKAFOR", "ENGINEER", 1014, LocalDate.of(2015, 9, 14), 5600, null, 20),
        new Employee(1041, "TANAKA", "ENGINEER", 1014, LocalDate.of(2016, 2, 29), 5600, null, 20),
        new Employee(1058, "SILVA", "SALES", 1022, LocalDate.of(2016, 11, 7), 3100, 900, 30),
        new Employee(1063, "HADDAD", "SALES", 1022, LocalDate.of(2017, 4, 24), 2900, 1250, 30),
        new Employee(1077, "ZHOU", "ANALYST", 1001, LocalDate.of(2018, 8, 13), 4700, null, 10),
        new Employee(1082, "PATEL", "SALES", 1022, LocalDate.of(2019, 5, 20), 2700, 0, 30),
        new Employee(1090, "KIM", "CLERK", 1077, LocalDate.of(2020, 10, 5), 2300, null, 10),
        new Employee(1106, "ROSSI", "ANALYST", 1014, LocalDate.of(2021, 7, 12), 4400, null, 20),
        new Employee(1119, "GARCIA", "CLERK", 1022, LocalDate.of(2023, 1, 9), 980, null, 30));
  }

  /**
   * Returns employees numbered from 10000000, sorted by key. A manager is always an earlier row.
   * The same seed and count give the same employees.
   */
  public static List<Employee> generate(RandomGenerator random, int count) {
    return SyntheticData.generateRows(count, i -> generateEmployee(random, FIRST_EMPNO + i));
  }

  /** Returns the row key. */
  public String key() {
    return Integer.toString(empno);
  }

  @Override
  public Put toPut() {
    var put = new Put(Bytes.toBytes(key()));
    SyntheticData.addTextColumn(put, INFO, ENAME, ename);
    SyntheticData.addTextColumn(put, INFO, JOB, job);
    SyntheticData.addTextColumn(put, INFO, MGR, mgr);
    SyntheticData.addTextColumn(put, INFO, HIREDATE, hiredate);
    SyntheticData.addTextColumn(put, INFO, SAL, sal);
    SyntheticData.addTextColumn(put, INFO, COMM, comm);
    SyntheticData.addTextColumn(put, INFO, DEPTNO, deptno);
    return put;
  }

  private static Employee generateEmployee(RandomGenerator random, int empno) {
    var job = SyntheticData.pickRandom(random, JOBS);
    return new Employee(
        empno,
        SyntheticData.pickRandom(random, NAMES),
        job,
        empno == FIRST_EMPNO
            ? null
            : SyntheticData.dropRandomly(random, random.nextInt(FIRST_EMPNO, empno)),
        LocalDate.ofYearDay(random.nextInt(2012, 2025), random.nextInt(1, 366)),
        100 * random.nextInt(9, 95),
        job.equals("SALES") ? 50 * random.nextInt(30) : null,
        10 * random.nextInt(1, 4));
  }
}
