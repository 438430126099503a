package hbaselabs.throughput;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Weather;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.hadoop.hbase.client.AdvancedScanResultConsumer;
import org.apache.hadoop.hbase.client.AsyncTable;

/** Reads the {@link Weather} table with no thread waiting for it. */
public final class RainGauge {
  private final AsyncTable<AdvancedScanResultConsumer> table;

  public RainGauge(AsyncTable<AdvancedScanResultConsumer> table) {
    this.table = table;
  }

  /**
   * Adds up a location's {@code w:precipitation} day by day, and finds the first day on which the
   * total is at least {@code amount}. A day without that column adds nothing. Returns at once.
   *
   * @param location the part of the row key before the {@code #}
   * @param amount in tenths of a millimetre, like the column; at least 1
   * @return a future of that day's row key, or of none if the total stays lower; it fails if the
   *     scan does
   */
  public CompletableFuture<Optional<String>> dayOfReaching(String location, long amount) {
    throw new NotDoneYet("14.5");
  }
}
