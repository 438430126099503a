package hbaselabs.versions;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.client.Table;

/** Answers "I wrote it, so why can I not read it?". The table has one family. It writes nothing. */
public final class Tombstones {
  private final Table table;

  public Tombstones(Table table) {
    this.table = table;
  }

  /** Finds every tombstone in a product's row, in the order in which HBase keeps them. */
  public List<Cell> of(String product) throws IOException {
    throw new NotDoneYet("10.5");
  }

  /** Tells whether a tombstone would hide an {@code info:price} put now with this timestamp. */
  public boolean wouldHidePrice(String product, long timestamp) throws IOException {
    throw new NotDoneYet("10.5");
  }
}
