package hbaselabs.throughput.testsupport;

import hbaselabs.datasets.Airport;
import hbaselabs.datasets.Weather;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.AsyncConnection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.util.FutureUtils;

/** Table fixtures that several of this lab's tests read. */
public final class TableFixtures {
  static final int AIRPORT_REGIONS = 4;

  private TableFixtures() {}

  public static TestTable loadAirports(Sandbox hbase) throws IOException {
    return hbase.table(Airport.puts()).regions(AIRPORT_REGIONS).readOnly();
  }

  public static TestTable loadWeather(Sandbox hbase) throws IOException {
    return hbase.table(Weather.puts()).regions(3).readOnly();
  }

  /** Returns the name of a table that does not exist, so that every request fails. */
  public static TableName getMissingTableName() {
    return TableName.valueOf("no_such_table");
  }

  public static AsyncConnection connectAsync(Sandbox hbase) throws IOException {
    return FutureUtils.get(ConnectionFactory.createAsyncConnection(hbase.configuration()));
  }
}
