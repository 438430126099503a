package hbaselabs.crud;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Table;

/** Shows a row cell by cell, as the shell's {@code get} does. */
public final class CellLister {
  /** One cell, with its bytes decoded as UTF-8. */
  public record Entry(String family, String qualifier, long timestamp, String value) {}

  private final Table table;

  public CellLister(Table table) {
    this.table = table;
  }

  /**
   * Lists the newest cell of each of the row's columns, in HBase's order: by family, and then by
   * qualifier. A missing row gives an empty list.
   */
  public List<Entry> cellsOf(String key) throws IOException {
    throw new NotDoneYet("02.4");
  }
}
