package hbaselabs.coprocessors;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Weather;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.coprocessor.ObserverContext;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessorEnvironment;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.wal.WALEdit;

/** Keeps impossible rainfall out of the {@link Weather} table, whichever program writes it. */
public final class RainGuard implements RegionCoprocessor, RegionObserver {
  /** The object whose hooks HBase calls. */
  @Override
  public Optional<RegionObserver> getRegionObserver() {
    throw new NotDoneYet("15.2");
  }

  /**
   * Refuses the whole Put if any of its {@code w:precipitation} cells is not a 4-byte int of 0 or
   * more. The client then gets an exception that has the word "precipitation", and does not try
   * again. A Put without that column passes.
   */
  @Override
  public void prePut(ObserverContext<RegionCoprocessorEnvironment> context, Put put, WALEdit edit)
      throws IOException {
    throw new NotDoneYet("15.2");
  }
}
