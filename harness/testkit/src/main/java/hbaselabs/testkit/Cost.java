package hbaselabs.testkit;

import java.util.List;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.assertj.core.api.AssertProvider;
import org.jspecify.annotations.Nullable;

/**
 * The load that the code under test put on the cluster: counted, never timed. Lookups in {@code
 * hbase:meta} are free, unless the test counts them with {@code servers.MetaReads}. Check it with
 * AssertJ's {@code assertThat(hbase.cost())}.
 *
 * @param roundTrips RPCs that read or write rows; a batch is one for each region server, and a scan
 *     at least one for each region
 * @param rowsRead rows that the servers read, including those that a filter dropped
 * @param rowsShipped rows returned to the client
 * @param cellsShipped cells returned to the client
 * @param bytesShipped the size of those cells, each with its key, column and timestamp
 * @param valueBytesShipped the size of their values alone
 * @param mostCellsInOneResult the number of cells in the largest Result
 * @param mutations puts, deletes, increments and appends sent
 * @param regions how many regions were read or written
 * @param connectionsOpened connections that the code opened for itself, in the whole test
 * @param scans each scan as a region received it
 * @param adminCalls the names of all other RPCs, such as {@code DisableTable}, in order
 * @param leftOpen what has been opened and not closed
 */
public record Cost(
    long roundTrips,
    long rowsRead,
    long rowsShipped,
    long cellsShipped,
    long bytesShipped,
    long valueBytesShipped,
    long mostCellsInOneResult,
    long mutations,
    int regions,
    int connectionsOpened,
    List<Scan> scans,
    List<String> adminCalls,
    List<Leak> leftOpen)
    implements AssertProvider<CostAssert> {

  /** A resource that was left open: its type, and the source location that opened it. */
  public record Leak(String typeName, String sourceLocation) {}

  /** Whether a scan had a filter of this type, alone or in a FilterList. */
  public boolean usedFilter(Class<? extends Filter> type) {
    return scans.stream().anyMatch(scan -> containsFilter(scan.getFilter(), type));
  }

  private static boolean containsFilter(@Nullable Filter filter, Class<? extends Filter> type) {
    return type.isInstance(filter)
        || (filter instanceof FilterList list
            && list.getFilters().stream().anyMatch(member -> containsFilter(member, type)));
  }

  @Override
  public CostAssert assertThat() {
    return new CostAssert(this);
  }
}
