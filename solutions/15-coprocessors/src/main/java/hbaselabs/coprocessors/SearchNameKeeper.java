package hbaselabs.coprocessors;

import hbaselabs.datasets.Airport;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.coprocessor.ObserverContext;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessorEnvironment;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.wal.WALEdit;

/**
 * Keeps {@code info:search} equal to {@code info:name} in lower case, in the {@link Airport} table.
 * Each version of the name has a version of the other with the same timestamp, and a delete of one
 * version of the name, or of all, does the same to the other. Add the hooks that you need.
 */
public final class SearchNameKeeper implements RegionCoprocessor, RegionObserver {
  public static final byte[] SEARCH = Bytes.toBytes("search");

  /** The object whose hooks HBase calls. */
  @Override
  public Optional<RegionObserver> getRegionObserver() {
    // BEGIN 15.4
    return Optional.of(this);
    // END 15.4
  }

  // BEGIN 15.4 helper
  /** Cells added to the client's Put are written atomically with it. */
  @Override
  public void prePut(ObserverContext<RegionCoprocessorEnvironment> context, Put put, WALEdit edit) {
    for (Cell name : put.get(Airport.INFO, Airport.NAME)) {
      String lowerCaseName = Bytes.toString(CellUtil.cloneValue(name)).toLowerCase(Locale.ROOT);
      put.addColumn(Airport.INFO, SEARCH, name.getTimestamp(), Bytes.toBytes(lowerCaseName));
    }
  }

  @Override
  public void preDelete(
      ObserverContext<RegionCoprocessorEnvironment> context, Delete delete, WALEdit edit) {
    for (Cell marker : delete.get(Airport.INFO, Airport.NAME)) {
      if (marker.getType() == Cell.Type.DeleteColumn) {
        delete.addColumns(Airport.INFO, SEARCH, marker.getTimestamp());
      } else {
        delete.addColumn(Airport.INFO, SEARCH, marker.getTimestamp());
      }
    }
  }
  // END 15.4
}
