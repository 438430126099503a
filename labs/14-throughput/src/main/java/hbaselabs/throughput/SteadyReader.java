package hbaselabs.throughput;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/** Reads a table of any size in a fixed amount of memory. The Table is the caller's. */
public final class SteadyReader {
  private final Table table;

  public SteadyReader(Table table) {
    this.table = table;
  }

  /**
   * Gives each whole row to {@code action}, in key order. The rows may be tiny, large, or both.
   *
   * @param replySize about how many bytes one reply should bring; never have more than three times
   *     this fetched ahead of {@code action}
   */
  public void forEach(long replySize, Consumer<Result> action) throws IOException {
    throw new NotDoneYet("14.3");
  }
}
