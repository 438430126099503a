package hbaselabs.coprocessors;

import hbaselabs.datasets.Weather;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.DoNotRetryIOException;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.coprocessor.ObserverContext;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessorEnvironment;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.wal.WALEdit;

/** Keeps impossible rainfall out of the {@link Weather} table, whichever program writes it. */
public final class RainGuard implements RegionCoprocessor, RegionObserver {

  /** The object whose hooks HBase calls. */
  @Override
  public Optional<RegionObserver> getRegionObserver() {
    // BEGIN 15.2
    return Optional.of(this);
    // END 15.2
  }

  /**
   * Refuses the whole Put if any of its {@code w:precipitation} cells is not a 4-byte int of 0 or
   * more. The client then gets an exception that has the word "precipitation", and does not try
   * again. A Put without that column passes.
   */
  @Override
  public void prePut(ObserverContext<RegionCoprocessorEnvironment> context, Put put, WALEdit edit)
      throws IOException {
    // BEGIN 15.2
    for (Cell cell : put.get(Weather.W, Weather.PRECIPITATION)) {
      byte[] value = CellUtil.cloneValue(cell);
      if (value.length != Bytes.SIZEOF_INT || Bytes.toInt(value) < 0) {
        throw new DoNotRetryIOException(
            "w:precipitation must be an int of 0 or more, not " + Bytes.toStringBinary(value));
      }
    }
    // END 15.2
  }
}
