package hbaselabs.versions.testsupport;

import hbaselabs.testkit.servers.Spy;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;

/** Simulates elapsed time by backdating written cells, so that the server clock stays unchanged. */
public final class TimestampShifter {
  private TimestampShifter() {}

  /**
   * Returns a proxy of {@code table} that subtracts {@code age} from the timestamps of each Put.
   */
  public static Table wrapTable(Duration age, Table table) {
    return Spy.on(
        Table.class,
        table,
        call -> call.replacingArguments(argument -> backdatePuts(argument, age)).proceed());
  }

  private static Object backdatePuts(Object argument, Duration age) {
    if (argument instanceof List<?> batch) {
      return batch.stream().map(action -> backdatePuts(action, age)).toList();
    }
    if (!(argument instanceof Put put)) {
      return argument;
    }
    var backdated = new Put(put.getRow());
    put.getAttributesMap().forEach(backdated::setAttribute);
    for (List<Cell> cells : put.getFamilyCellMap().values()) {
      for (Cell cell : cells) {
        boolean usesServerTime = cell.getTimestamp() == HConstants.LATEST_TIMESTAMP;
        backdated.addColumn(
            CellUtil.cloneFamily(cell),
            CellUtil.cloneQualifier(cell),
            (usesServerTime ? System.currentTimeMillis() : cell.getTimestamp()) - age.toMillis(),
            CellUtil.cloneValue(cell));
      }
    }
    return backdated;
  }
}
