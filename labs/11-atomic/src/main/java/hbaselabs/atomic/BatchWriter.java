package hbaselabs.atomic;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Mutation;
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
    throw new NotDoneYet("11.6");
  }
}
