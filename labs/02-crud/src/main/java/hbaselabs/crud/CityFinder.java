package hbaselabs.crud;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Table;

/** Looks up many users of the table {@code user_info} at once. */
public final class CityFinder {
  private final Table table;

  public CityFinder(Table table) {
    this.table = table;
  }

  /**
   * Reads {@code extra_info:city}, which is text, for each key.
   *
   * @param keys any number, in any order, perhaps with repeats
   * @return one answer for each key, in the same order; empty where the row or its city is missing
   */
  public List<Optional<String>> citiesOf(List<String> keys) throws IOException {
    throw new NotDoneYet("02.5");
  }
}
