package hbaselabs.storage;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.storage.testsupport.Tables;
import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.StorageCost;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.TableStorage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 5, title = "Keep a hot set in the block cache", points = 2, timeoutSeconds = 60)
class ArticlesTest {
  private static final int ARTICLE_COUNT = 100;
  private static final int HOT_COUNT = 25;

  /** Each article is longer than a block, so it has one to itself. */
  private static final int MIN_BODY_BYTES = 64 * 1024;

  private static final int CACHE_BYTES = 2 * 1024 * 1024;

  @Test
  @DisplayName("An article is found by its id, and all bodies are measured in bytes")
  void findsAndMeasuresBodies(Sandbox hbase) throws IOException {
    TestTable table =
        hbase
            .table(List.of(createPut("1", "Zürich"), createPut("2", ""), createPut("30", "abc")))
            .splitAt("2")
            .readOnly();
    var articles = new Articles(table.table());

    assertThatAnswer(articles.findBody("1")).isEqualTo(Optional.of("Zürich"));
    assertThatAnswer(articles.findBody("2")).isEqualTo(Optional.of(""));
    assertThatAnswer(articles.findBody("3"))
        .as("Asked for an id that no article has.")
        .isEqualTo(Optional.empty());
    assertThatAnswer(articles.sumBodyBytes())
        .suspectingAnswer(9L, "In UTF-8, 'ü' is two bytes.")
        .isEqualTo(10L);
  }

  @Test
  @DisplayName(
      "The hot articles are still cached after a full scan of three times the cache's size")
  void keepsHotSetCachedDuringFullScan(Sandbox hbase, RandomGenerator random) throws IOException {
    List<String> bodies =
        random
            .ints(ARTICLE_COUNT, MIN_BODY_BYTES, MIN_BODY_BYTES + 1000)
            .mapToObj("x"::repeat)
            .toList();
    TestTable table = hbase.emptyTable("a").create();
    Tables.writeAndFlush(
        hbase,
        table,
        IntStream.range(0, ARTICLE_COUNT)
            .mapToObj(index -> createPut(formatId(index), bodies.get(index)))
            .toList());
    var storage = TableStorage.of(hbase, table.name());
    Table reader = table.table();
    var articles = new Articles(reader);

    try (var _ = storage.limitBlockCache(CACHE_BYTES)) {
      for (int index = 0; index < HOT_COUNT; index++) {
        assertThatAnswer(articles.findBody(formatId(index)))
            .isEqualTo(Optional.of(bodies.get(index)));
      }
      assertThat(hbase.storageCost())
          .as("Asked for %d articles, each in a block of its own.", HOT_COUNT)
          .readAtMostBlocks(3 * HOT_COUNT, "A Get finds a row's block through the index.");
      assertThat(readHotSet(hbase, reader))
          .as("Read again the %d articles that findBody had returned.", HOT_COUNT)
          .missedCacheAtMost(0, "findBody must let the server cache the blocks that it reads.");
      long cachedBytes = storage.sumCachedBytes();

      assertThatAnswer(articles.sumBodyBytes())
          .isEqualTo(bodies.stream().mapToLong(String::length).sum());

      String check =
          "By default, each block that a read loads enters the cache, and evicts others when that is full.";
      assertThat(readHotSet(hbase, reader))
          .as("Read the %d hot articles again, after sumBodyBytes.", HOT_COUNT)
          .missedCacheAtMost(0, check);
      storage.assertCachedBytesAtMost(cachedBytes, check);
    }
  }

  private static StorageCost readHotSet(Sandbox hbase, Table reader) throws IOException {
    hbase.resetCost();
    for (int index = 0; index < HOT_COUNT; index++) {
      reader.exists(new Get(key(formatId(index))).addColumn(Articles.FAMILY, Articles.BODY));
    }
    return hbase.storageCost();
  }

  private static String formatId(int index) {
    return "article%03d".formatted(index);
  }

  private static Put createPut(String id, String body) {
    return new Put(key(id)).addColumn(Articles.FAMILY, Articles.BODY, Bytes.toBytes(body));
  }
}
