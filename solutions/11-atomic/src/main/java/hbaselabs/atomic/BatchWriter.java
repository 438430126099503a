package hbaselabs.atomic;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.RetriesExhaustedWithDetailsException;
import org.apache.hadoop.hbase.client.Table;

/** Sends many writes together, and reports those that HBase refused. */
public final class BatchWriter {
  private final Table table;

  public BatchWriter(Table table) {
    this.table = table;
  }

  /**
   * Applies each write that HBase accepts, exactly once. A refused write does not stop the others.
   *
   * @param writes puts and increments, of which several can be for one row; the list cannot be
   *     changed
   * @return the positions in {@code writes} of those that were refused, from 0, in ascending order
   */
  public List<Integer> write(List<Mutation> writes) throws IOException, InterruptedException {
    // BEGIN 11.6
    Object[] results = new Object[writes.size()];
    try {
      table.batch(writes, results);
      return List.of();
    } catch (RetriesExhaustedWithDetailsException _) {
      // The other writes stay applied. Each element is a Result or the exception of that write.
      return IntStream.range(0, results.length)
          .filter(i -> !(results[i] instanceof Result))
          .boxed()
          .toList();
    }
    // END 11.6
  }
}
