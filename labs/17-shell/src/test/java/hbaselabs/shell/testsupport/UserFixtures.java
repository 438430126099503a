package hbaselabs.shell.testsupport;

import static hbaselabs.testkit.Shell.key;

import hbaselabs.datasets.TableRow;
import hbaselabs.datasets.User;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.TableFixture;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/** Fixtures for the table user_info. */
public final class UserFixtures {
  public static final String TABLE = "user_info";
  public static final String CITY = "extra_info:city";
  public static final String VISITS = "base_info:visits";

  private UserFixtures() {}

  public static TableFixture defineTable(Sandbox hbase, List<Put> rows) {
    return hbase.table(rows).named(TABLE).families("base_info", "extra_info");
  }

  public static List<Put> createSamplePuts() {
    return TableRow.puts(User.sample());
  }

  public static List<Put> createSampleAndRandomPuts(RandomGenerator random, int randomCount) {
    return concatPuts(createSamplePuts(), TableRow.puts(User.generate(random, randomCount)));
  }

  public static List<Put> concatPuts(List<Put> first, List<Put> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** Returns a Put with one version per city, oldest first, at timestamps 1, 2 and so on. */
  public static Put createCityHistoryPut(String row, List<String> cities) {
    var put = new Put(key(row));
    long timestamp = 0;
    for (String city : cities) {
      put.addColumn(User.EXTRA_INFO, User.CITY, ++timestamp, key(city));
    }
    return put;
  }

  public static Put createVisitsPut(byte[] row, long count) {
    return new Put(row).addColumn(User.BASE_INFO, key("visits"), Bytes.toBytes(count));
  }
}
