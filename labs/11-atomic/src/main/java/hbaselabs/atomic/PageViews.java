package hbaselabs.atomic;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Counts the views of web pages, for many web servers at once. A row's key is the page's path. */
public final class PageViews {
  public static final byte[] VIEWS = Bytes.toBytes("views");
  public static final byte[] TOTAL = Bytes.toBytes("total");

  private final Table table;

  public PageViews(Table table) {
    this.table = table;
  }

  /**
   * Adds to the counters {@code views:total} and {@code views:<country>}, both in one step. A
   * counter that does not exist starts from zero.
   *
   * @param country two capital letters
   * @return the total just after this addition
   */
  public long add(String page, String country, long views) throws IOException {
    throw new NotDoneYet("11.1");
  }

  /** Sets {@code views:total} to a count taken over from another system, to go on from there. */
  public void startAt(String page, int total) throws IOException {
    throw new NotDoneYet("11.1");
  }
}
