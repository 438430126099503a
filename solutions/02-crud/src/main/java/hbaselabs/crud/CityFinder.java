package hbaselabs.crud;

import hbaselabs.datasets.User;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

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
    // BEGIN 02.5
    List<Get> gets =
        keys.stream()
            .map(key -> new Get(Bytes.toBytes(key)).addColumn(User.EXTRA_INFO, User.CITY))
            .toList();
    return Stream.of(table.get(gets))
        .map(row ->
            Optional.ofNullable(row.getValue(User.EXTRA_INFO, User.CITY)).map(Bytes::toString))
        .toList();
    // END 02.5
  }
}
