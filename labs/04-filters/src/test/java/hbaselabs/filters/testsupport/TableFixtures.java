package hbaselabs.filters.testsupport;

import hbaselabs.datasets.TableRow;
import hbaselabs.datasets.User;
import hbaselabs.datasets.Weather;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.util.random.RandomGenerator;

/** Creates the read-only tables that several of this lab's tests share. */
public final class TableFixtures {
  private TableFixtures() {}

  /** Creates user_info with its 12 sample rows, in three regions. */
  public static TestTable createUserTable(Sandbox hbase) throws IOException {
    return hbase
        .table(TableRow.puts(User.sample()))
        .named("user_info")
        .splitAt("lina_20150716", "rk03")
        .readOnly();
  }

  public static TestTable createGeneratedUserTable(Sandbox hbase, RandomGenerator random)
      throws IOException {
    return hbase
        .table(TableRow.puts(User.generate(random, 1_000)))
        .named("user_info")
        .regions(3)
        .readOnly();
  }

  public static TestTable createWeatherTable(Sandbox hbase) throws IOException {
    return hbase.table(Weather.puts()).regions(3).readOnly();
  }
}
