package hbaselabs.versions;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.apache.hadoop.hbase.client.Table;

/** Shows a product as it was at some moment in the past. */
public final class TimeMachine {
  private final Table table;

  public TimeMachine(Table table) {
    this.table = table;
  }

  /**
   * Reads the value that each column had at a moment. A cell written at that very millisecond
   * counts. A column that was first written later is left out.
   *
   * @return the values by qualifier; empty if the product did not exist yet
   */
  public Map<String, String> asOf(String product, Instant moment) throws IOException {
    throw new NotDoneYet("10.2");
  }
}
