package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.diagnostics.Mismatch.Metric;
import hbaselabs.testkit.internal.trace.TracedCall;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.Scan;

/**
 * Attributes and reads that do not affect store files and the block cache as their author meant.
 */
final class StorageRules {
  static final List<Rule> RULES =
      List.of(
          Rule.ofError(
              "storage-size-out-of-range",
              Lesson.STORAGE,
              "(MEMSTORE_FLUSHSIZE|Block size) for (?:table descriptor|column family)",
              "$1 is outside the range that HBase accepts. It is a number of bytes: at least 1,048,576 for a flush, and from 1,024 to 16,777,216 for a block."),
          Rule.ofError(
              "bloom-prefix-length-missing",
              Lesson.STORAGE,
              "Failed to get bloom filter param",
              "The family has a prefix Bloom filter, and HBase finds no valid length for it. Give a positive number to the family builder's setConfiguration, with the key RowPrefixBloomFilter.prefix_length."),
          Rule.ofCode(
              "descriptor-copied-by-name",
              Lesson.STORAGE,
              evidence ->
                  evidence.comparison().expectedTexts().stream()
                      .anyMatch(text -> text.startsWith("VERSIONS => ")),
              "\\w+DescriptorBuilder\\.newBuilder\\((byte\\[]|TableName)\\)",
              call ->
                  call.getArguments().getFirst().matches("\\w+Descriptor\\.get(Table)?Name\\(\\)"),
              "passes %s only the name of a descriptor, so every attribute starts at its default. To start from a copy, pass the descriptor itself."),
          new Rule(
              "scan-fills-block-cache",
              Lesson.STORAGE,
              evidence ->
                  evidence.exceeds(Metric.CACHE_MISSES, Metric.BYTES_CACHED)
                      && evidence.code().calls("getScanner"),
              StorageRules::findCachingFullScans));

  private StorageRules() {}

  /** The budget is for later reads, so this searches the whole trace. */
  private static Stream<Finding> findCachingFullScans(Evidence evidence) {
    return evidence.getTrace().getCalls().stream()
        .filter(StorageRules::isCachingFullScan)
        .flatMap(call -> call.getSite().stream())
        .map(site ->
            Finding.at(
                site.sourceLocation(),
                "scans the whole table with block caching on, so each block that it reads enters the block cache. Call setCacheBlocks(false) on that Scan."
                    + (evidence.code().calls("setCaching")
                        ? " setCaching only sets the number of rows in one RPC."
                        : "")));
  }

  private static boolean isCachingFullScan(TracedCall call) {
    return call.getOperations().stream()
        .anyMatch(operation ->
            operation instanceof Scan scan
                && scan.getCacheBlocks()
                && scan.getStartRow().length == 0
                && scan.getStopRow().length == 0);
  }
}
