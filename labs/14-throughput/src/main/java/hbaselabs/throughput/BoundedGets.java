package hbaselabs.throughput;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.AsyncTable;
import org.apache.hadoop.hbase.client.Result;

/** Keeps many gets in flight from one thread, but not so many that the servers are overloaded. */
public final class BoundedGets {
  private final AsyncTable<?> table;

  public BoundedGets(AsyncTable<?> table) {
    this.table = table;
  }

  /**
   * Reads whole rows, and waits for them all.
   *
   * @param limit send this many gets before waiting for any, and never have more unanswered
   * @return a Result for each key, in the order of the keys; an empty one if there is no such row
   * @throws IOException if any get fails
   */
  public List<Result> getAll(List<byte[]> keys, int limit)
      throws IOException, InterruptedException {
    throw new NotDoneYet("14.4");
  }
}
