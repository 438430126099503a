package hbaselabs.schema;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Student;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Mends an index that crashed writers have left wrong. Nobody writes while it runs.
 *
 * <pre>
 * students   key: the id, such as 95011       info:department, and others; see {@link Student}
 * index      key: department#id, as MA#95011  one cell, {@link #ENTRY} with an empty qualifier and value
 * </pre>
 *
 * <p>The students' table is the truth. A student who has no department has no entry.
 */
public final class IndexRepair {
  /** The index's only family. */
  public static final byte[] ENTRY = Bytes.toBytes("e");

  /** How many entries a repair removed from the index, and how many it added. */
  public record Repairs(int removed, int added) {}

  private final Table students;
  private final Table index;

  public IndexRepair(Table students, Table index) {
    this.students = students;
    this.index = index;
  }

  /** Removes each stale entry and adds each missing one. It writes nothing else. */
  public Repairs repair() throws IOException {
    throw new NotDoneYet("13.6");
  }
}
