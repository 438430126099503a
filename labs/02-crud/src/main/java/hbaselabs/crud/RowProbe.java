package hbaselabs.crud;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Table;

/** Asks about rows that may be too large to fetch. */
public final class RowProbe {
  private final Table table;

  public RowProbe(Table table) {
    this.table = table;
  }

  /** Says whether there is a row with exactly this key, without fetching any of its values. */
  public boolean exists(byte[] key) throws IOException {
    throw new NotDoneYet("02.6");
  }
}
