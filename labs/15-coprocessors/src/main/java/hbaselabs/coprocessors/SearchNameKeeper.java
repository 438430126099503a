package hbaselabs.coprocessors;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Airport;
import java.util.Optional;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.util.Bytes;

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
    throw new NotDoneYet("15.4");
  }
}
