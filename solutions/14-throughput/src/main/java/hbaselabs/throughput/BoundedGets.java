package hbaselabs.throughput;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import org.apache.hadoop.hbase.client.AsyncTable;
import org.apache.hadoop.hbase.client.Get;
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
    // BEGIN 14.4
    var permits = new Semaphore(limit);
    List<CompletableFuture<Result>> replies = new ArrayList<>();
    for (byte[] key : keys) {
      permits.acquire();
      // whenComplete also runs after a failure, which must release its permit too.
      replies.add(table.get(new Get(key)).whenComplete((_, _) -> permits.release()));
    }
    List<Result> rows = new ArrayList<>();
    try {
      for (CompletableFuture<Result> reply : replies) {
        rows.add(reply.get());
      }
    } catch (ExecutionException e) {
      throw new IOException("A get failed", e.getCause());
    }
    return rows;
    // END 14.4
  }
}
