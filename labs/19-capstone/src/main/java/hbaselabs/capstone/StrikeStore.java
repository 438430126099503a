package hbaselabs.capstone;

import hbaselabs.datasets.BirdStrike;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a store of bird-strike reports must do, in four parts that share one schema. Each part's
 * class has a public constructor that takes a Connection and a namespace, and keeps all that it
 * knows in HBase.
 *
 * <p>A report's text can hold any printable character. Its date is from 1970 to 2099, and its costs
 * are not negative. Reports are never changed or removed.
 */
public interface StrikeStore {
  /** A stored report, and the id that it was given. */
  record Report(String id, BirdStrike strike) {}

  /**
   * One page of reports.
   *
   * @param next the cursor for the next page, or empty if no report follows this page
   */
  record Page(List<Report> reports, Optional<String> next) {}

  /** How many reports there are, and the sum of their {@link BirdStrike#costTotal}. */
  record Totals(long reports, long cost) {}

  /** Reports, one at a time. */
  interface Reports {
    /**
     * Creates all your tables in the namespace, which exists. It is called once, before all else.
     */
    void createTables() throws IOException;

    /** Stores a new report, even if an equal one is there, and returns an id that no other has. */
    String add(BirdStrike strike) throws IOException;

    /**
     * Returns the report that has this id, or empty if none has.
     *
     * @param id any text but the empty one
     */
    Optional<BirdStrike> find(String id) throws IOException;
  }

  /** Reports, many at a time. */
  interface Loader {
    /** Stores each report as {@link Reports#add} does, and returns their ids in the same order. */
    List<String> load(List<BirdStrike> strikes) throws IOException;
  }

  /** An airport's reports, newest first. */
  interface Timeline {
    /**
     * Reads one page. Reports of one day come in any order, but following the cursors gives each
     * once, also when newer reports are added on the way.
     *
     * @param from the oldest day that counts
     * @param to the newest day that counts; not before {@code from}
     * @param cursor null for the first page, or {@link Page#next} from the same airport and days
     * @param size the reports on each page but the last; at least 1
     */
    Page page(String airport, LocalDate from, LocalDate to, @Nullable String cursor, int size)
        throws IOException;
  }

  /** Live figures. */
  interface Counters {
    /** Counts every report whose add or load has returned. An unknown airport has zeros. */
    Totals totalsOf(String airport) throws IOException;
  }
}
