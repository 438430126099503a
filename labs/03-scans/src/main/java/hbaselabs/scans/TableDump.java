package hbaselabs.scans;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.hadoop.hbase.client.Table;

/** Shows everything that a table of text holds. */
public final class TableDump {
  private final Table table;

  public TableDump(Table table) {
    this.table = table;
  }

  /**
   * Gives {@code out} one line for each cell of the table, in the order of a scan. A line looks
   * like {@code rk01 base_info:name=amara}. Keys, columns and values are all UTF-8 text.
   *
   * @param out takes each line, as {@code System.out::println} does; it may throw, which ends the
   *     scan and is passed on to the caller
   */
  public void print(Consumer<String> out) throws IOException {
    throw new NotDoneYet("03.1");
  }
}
