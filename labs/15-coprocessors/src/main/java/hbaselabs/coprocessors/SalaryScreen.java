package hbaselabs.coprocessors;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Employee;
import java.util.Optional;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;

/**
 * Hides the column {@code info:sal} of the {@link Employee} table from every Get and Scan. All
 * other columns stay, and so does the effect of the reader's own filter. A row that has nothing
 * else is not found. Add the hooks that you need.
 */
public final class SalaryScreen implements RegionCoprocessor, RegionObserver {
  /** The object whose hooks HBase calls. */
  @Override
  public Optional<RegionObserver> getRegionObserver() {
    throw new NotDoneYet("15.3");
  }
}
