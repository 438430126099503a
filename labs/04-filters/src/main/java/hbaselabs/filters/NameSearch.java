package hbaselabs.filters;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Airport;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/**
 * Finds airports by {@code info:name}. Both methods give whole rows in key order, and never a row
 * with no name. See {@link Airport} for the table.
 */
public final class NameSearch {
  private final Table table;

  public NameSearch(Table table) {
    this.table = table;
  }

  /**
   * Finds the names that contain this text, in upper or lower case.
   *
   * @param text not empty; every character stands for itself, also {@code .} and {@code (}
   */
  public List<Result> containing(String text) throws IOException {
    throw new NotDoneYet("04.6");
  }

  /** Finds the names that match this expression as a whole, as in {@link String#matches}. */
  public List<Result> matching(String regex) throws IOException {
    throw new NotDoneYet("04.6");
  }
}
