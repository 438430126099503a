package hbaselabs.mrimport;

import static hbaselabs.testkit.LabAssertions.assertThatRows;
import static hbaselabs.testkit.Shell.key;

import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Rows;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.jobs.JobFiles;
import hbaselabs.testkit.jobs.Jobs;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** Not a task: the worked example passes as it is. */
@MiniHBase
class WordCountTest {

  @Test
  @DisplayName("The worked example counts words across files")
  void countsWordsAcrossFiles(Sandbox hbase) throws Exception {
    Path input = JobFiles.input(hbase, "row key\nrow\n", "key  row\n\n行\n");
    var table = hbase.emptyTable("info").create();

    Jobs.on(hbase).run(conf -> WordCount.createJob(conf, input, table.name()));

    assertThatRows(table.rows())
        .areExactly(
            Rows.written(
                createCountPut("row", 3), createCountPut("key", 2), createCountPut("行", 1)));
  }

  private static Put createCountPut(String word, long count) {
    return new Put(key(word)).addColumn(key("info"), key("count"), Bytes.toBytes(count));
  }
}
