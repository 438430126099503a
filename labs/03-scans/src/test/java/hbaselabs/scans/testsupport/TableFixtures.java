package hbaselabs.scans.testsupport;

import static hbaselabs.testkit.Shell.key;

import hbaselabs.datasets.Keys;
import hbaselabs.datasets.TableRow;
import hbaselabs.datasets.User;
import hbaselabs.datasets.Weather;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.util.Collection;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.client.Put;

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
        .table(TableRow.puts(User.generate(random, random.nextInt(900, 1_000))))
        .named("user_info")
        .regions(3)
        .readOnly();
  }

  public static TestTable createWeatherTable(Sandbox hbase) throws IOException {
    return hbase.table(Weather.puts()).regions(3).readOnly();
  }

  /** Creates a table whose keys are binary, or prefixes of each other. */
  public static TestTable createEdgeCaseKeyTable(Sandbox hbase) throws IOException {
    return createTableWithKeys(hbase, Keys.awkward());
  }

  public static TestTable createTableWithKeys(Sandbox hbase, Collection<byte[]> keys)
      throws IOException {
    return hbase
        .table(
            keys.stream().map(row -> new Put(row).addColumn(key("f"), key("copy"), row)).toList())
        .regions(2)
        .readOnly();
  }

  public static TestTable createEmptyTable(Sandbox hbase) throws IOException {
    return hbase.emptyTable("info").readOnly();
  }
}
