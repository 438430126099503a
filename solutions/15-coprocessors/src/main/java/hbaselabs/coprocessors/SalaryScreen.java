package hbaselabs.coprocessors;

import hbaselabs.datasets.Employee;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Query;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.coprocessor.ObserverContext;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessorEnvironment;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.filter.BinaryComparator;
import org.apache.hadoop.hbase.filter.FamilyFilter;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.QualifierFilter;

/**
 * Hides the column {@code info:sal} of the {@link Employee} table from every Get and Scan. All
 * other columns stay, and so does the effect of the reader's own filter. A row that has nothing
 * else is not found. Add the hooks that you need.
 */
public final class SalaryScreen implements RegionCoprocessor, RegionObserver {

  /** The object whose hooks HBase calls. */
  @Override
  public Optional<RegionObserver> getRegionObserver() {
    // BEGIN 15.3
    return Optional.of(this);
    // END 15.3
  }

  // BEGIN 15.3 helper
  @Override
  public void preGetOp(
      ObserverContext<RegionCoprocessorEnvironment> context, Get get, List<Cell> result) {
    addSalaryFilter(get);
  }

  @Override
  public void preScannerOpen(ObserverContext<RegionCoprocessorEnvironment> context, Scan scan) {
    addSalaryFilter(scan);
  }

  private static void addSalaryFilter(Query query) {
    Filter salaryFilter =
        new FilterList(
            FilterList.Operator.MUST_PASS_ONE,
            new FamilyFilter(CompareOperator.NOT_EQUAL, new BinaryComparator(Employee.INFO)),
            new QualifierFilter(CompareOperator.NOT_EQUAL, new BinaryComparator(Employee.SAL)));
    // The salary filter runs first, so that the client's filter never sees a salary.
    Filter clientFilter = query.getFilter();
    query.setFilter(
        clientFilter == null ? salaryFilter : new FilterList(salaryFilter, clientFilter));
  }
  // END 15.3
}
