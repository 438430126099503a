package hbaselabs.testkit.internal.diagnostics;

import java.util.List;
import org.apache.hadoop.hbase.Cell;

/** What a failed assertion compared, as evidence for diagnosis rules. */
public sealed interface Mismatch {
  /** The assertion's message is all that is known. */
  record Unknown() implements Mismatch {}

  /** Two lists of rows, each row a list of its cells. */
  record OfRows(List<List<Cell>> expected, List<List<Cell>> actual) implements Mismatch {}

  /** Two values, each flattened to its elements. A byte array is in the shell's notation. */
  record OfValues(List<String> expected, List<String> actual) implements Mismatch {}

  /** A count that exceeds its budget. */
  record OverBudget(Metric metric) implements Mismatch {}

  /** What a budget limits. */
  enum Metric {
    RPCS,
    ROWS_READ,
    ROWS_RETURNED,
    CELLS_OR_BYTES_RETURNED,
    CELLS_PER_RESULT,
    MUTATIONS,
    REGIONS,
    CONNECTIONS,
    BLOCK_CACHE,
    WAL,
    FLUSHES,
    REDUCE_TASKS,
    MAP_TASKS,
    SHUFFLED_RECORDS,
    STORE_FILES,
    BLOCKS,
    CACHE_MISSES,
    BYTES_READ_FROM_DISK,
    BYTES_ON_DISK,
    BYTES_CACHED,
    BYTES_REWRITTEN,
    KEY_DISTRIBUTION
  }
}
