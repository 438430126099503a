package hbaselabs.scans;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/** Reads some of a table's families and columns, and leaves the rest on the servers. */
public final class ChosenColumns {
  private final Table table;

  public ChosenColumns(Table table) {
    this.table = table;
  }

  /**
   * Reads the chosen cells of every row that has any, in key order.
   *
   * @param choices at least one, in any order. Each is a whole family, such as {@code extra_info},
   *     or one column, such as {@code base_info:name}. A qualifier may itself contain colons. If a
   *     family and one of its columns are both chosen, the whole family is read.
   */
  public List<Result> read(List<String> choices) throws IOException {
    throw new NotDoneYet("03.2");
  }
}
