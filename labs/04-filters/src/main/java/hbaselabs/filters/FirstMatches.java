package hbaselabs.filters;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.User;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/** Finds users by a part of their key. See {@link User} for the table. */
public final class FirstMatches {
  private final Table table;

  public FirstMatches(Table table) {
    this.table = table;
  }

  /**
   * Reads the first {@code count} rows, in key order, whose key contains {@code keyPart} and that
   * have cells in {@code family}. Each row comes with that family's cells only.
   *
   * @param keyPart digits and underscores, such as {@code _201507}
   * @param family one of the table's families
   * @param count at least 1
   */
  public List<Result> find(String keyPart, byte[] family, int count) throws IOException {
    throw new NotDoneYet("04.1");
  }
}
