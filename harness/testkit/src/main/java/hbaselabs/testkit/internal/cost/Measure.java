package hbaselabs.testkit.internal.cost;

/** A count that a budget can limit. */
public enum Measure {
  RPCS("rpcs", "RPCs"),
  REGIONS("regions", "regions"),
  ROWS_READ("rowsRead", "rows read"),
  ROWS_RETURNED("rowsReturned", "rows returned"),
  CELLS_RETURNED("cellsReturned", "cells returned"),
  BYTES_RETURNED("bytesReturned", "bytes returned"),
  VALUE_BYTES_RETURNED("valueBytesReturned", "value bytes returned"),
  CELLS_PER_RESULT("cellsPerResult", "cells in one Result"),
  MUTATIONS("mutations", "mutations"),
  CONNECTIONS("connections", "connections"),
  MAP_TASKS("mapTasks", "map tasks"),
  REDUCE_TASKS("reduceTasks", "reduce tasks"),
  RECORDS_SHUFFLED("recordsShuffled", "records shuffled"),
  STORE_FILES_TOUCHED("storeFilesTouched", "store files touched"),
  BLOCKS_READ("blocksRead", "blocks read"),
  CACHE_HITS("cacheHits", "block cache hits"),
  CACHE_MISSES("cacheMisses", "block cache misses"),
  BYTES_READ_FROM_DISK("bytesReadFromDisk", "bytes read from disk"),
  BYTES_ON_DISK("bytesOnDisk", "bytes on disk"),
  BYTES_CACHED("bytesCached", "bytes in the block cache"),
  BYTES_FLUSHED("bytesFlushed", "bytes flushed"),
  BYTES_REWRITTEN("bytesRewritten", "bytes rewritten");

  private final String id;
  private final String label;

  Measure(String id, String label) {
    this.id = id;
    this.label = label;
  }

  /** The name in JSON output. */
  public String id() {
    return id;
  }

  public String label() {
    return label;
  }
}
