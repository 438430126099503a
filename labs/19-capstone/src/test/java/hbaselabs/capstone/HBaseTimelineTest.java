package hbaselabs.capstone;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.capstone.StrikeStore.Page;
import hbaselabs.capstone.StrikeStore.Report;
import hbaselabs.capstone.StrikeStore.Timeline;
import hbaselabs.capstone.testsupport.StoreWriters;
import hbaselabs.capstone.testsupport.StrikeFixtures;
import hbaselabs.datasets.BirdStrike;
import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Restart;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ProductionRules
@Task(
    number = 3,
    title = "Pages by airport and time",
    points = 5,
    buildsOn = {1, 2},
    timeoutSeconds = 45)
class HBaseTimelineTest {
  private static final LocalDate EARLIEST = LocalDate.of(1970, 1, 1);
  private static final LocalDate LATEST = LocalDate.of(2099, 12, 31);

  private record Query(String airport, LocalDate from, LocalDate to, int size) {
    boolean matches(Report report) {
      LocalDate date = report.strike().date();
      return report.strike().airport().equals(airport) && !date.isBefore(from) && !date.isAfter(to);
    }
  }

  @Test
  @DisplayName("Pages hold one airport's days, newest first, and each report once")
  @IfThrown(type = NoSuchElementException.class, say = "A page with no reports has no last one.")
  void pagesOneAirportNewestFirstWithoutDuplicates(Sandbox hbase) throws IOException {
    StoreWriters.restartReports(hbase).createTables();
    LocalDate day = StrikeFixtures.BASE_DATE;
    List<Report> stored =
        loadReports(
            hbase,
            List.of(
                StrikeFixtures.createGullStrike("ATLANTA", day.minusDays(1), 1),
                StrikeFixtures.createGullStrike("ATLANTA", day.plusDays(1), 2),
                StrikeFixtures.createGullStrike("ATLANTA", day, 3),
                StrikeFixtures.createGullStrike("ATLANTA", day, 3),
                StrikeFixtures.createGullStrike("ATLANTA", day, 4),
                StrikeFixtures.createGullStrike("ATLANTA", EARLIEST, 5),
                StrikeFixtures.createGullStrike("ATLANTA INTL", LATEST, 8),
                StrikeFixtures.createGullStrike("ATLANTA INTL", day, 6),
                StrikeFixtures.createGullStrike("ATLANTA20", day, 7)));

    checkAllPages(hbase, stored, new Query("ATLANTA", day, day, 5));
    checkAllPages(hbase, stored, new Query("ATLANTA", EARLIEST, LATEST, 10));
    checkAllPages(hbase, stored, new Query("ATLANTA", EARLIEST, LATEST, 2));
    checkAllPages(hbase, stored, new Query("ATLANTA INTL", EARLIEST, LATEST, 1));
    checkAllPages(hbase, stored, new Query("NOWHERE", EARLIEST, LATEST, 5));

    var query = new Query("ATLANTA", EARLIEST, LATEST, 3);
    List<Report> remaining = selectNewestFirst(stored, query);
    String cursor = checkPage(hbase, query, null, remaining).orElseThrow();
    var newer = StrikeFixtures.createGullStrike("ATLANTA", day.plusDays(9), 9);
    stored.add(new Report(StoreWriters.restartReports(hbase).add(newer), newer));
    checkPage(hbase, query, cursor, remaining);
    checkAllPages(hbase, stored, query);
  }

  @Test
  @DisplayName("On real reports, the last page costs what the first one does")
  void readsEveryPageWithinBudget(Sandbox hbase, RandomGenerator random) throws IOException {
    StoreWriters.restartReports(hbase).createTables();
    List<Report> stored = loadReports(hbase, StrikeFixtures.getOldestReports());

    checkAllPages(hbase, stored, new Query(StrikeFixtures.BUSIEST_AIRPORT, EARLIEST, LATEST, 10));
    BirdStrike randomStrike = stored.get(random.nextInt(stored.size())).strike();
    checkAllPages(
        hbase,
        stored,
        new Query(
            randomStrike.airport(),
            randomStrike.date(),
            randomStrike.date().plusDays(90),
            random.nextInt(3, 9)));
  }

  private static List<Report> loadReports(Sandbox hbase, List<BirdStrike> strikes)
      throws IOException {
    List<String> ids = StoreWriters.loadReports(hbase, strikes);
    return IntStream.range(0, ids.size())
        .mapToObj(i -> new Report(ids.get(i), strikes.get(i)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<Report> selectNewestFirst(List<Report> stored, Query query) {
    return stored.stream()
        .filter(query::matches)
        .sorted(Comparator.comparing((Report report) -> report.strike().date()).reversed())
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static void checkAllPages(Sandbox hbase, List<Report> stored, Query query)
      throws IOException {
    List<Report> remaining = selectNewestFirst(stored, query);
    Optional<String> cursor = checkPage(hbase, query, null, remaining);
    while (cursor.isPresent()) {
      cursor = checkPage(hbase, query, cursor.get(), remaining);
    }
  }

  /** Checks the page, removes its reports from {@code remaining}, and returns its cursor. */
  private static Optional<String> checkPage(
      Sandbox hbase, Query query, String cursor, List<Report> remaining) throws IOException {
    String description =
        "Asked for %d reports of %s from %s to %s, %s."
            .formatted(
                query.size(),
                query.airport(),
                query.from(),
                query.to(),
                cursor == null ? "with no cursor" : "with the cursor '" + cursor + "'");
    Page page =
        Restart.of(Timeline.class, HBaseTimeline.class, hbase)
            .page(query.airport(), query.from(), query.to(), cursor, query.size());
    List<Report> actual = page.reports();
    List<LocalDate> expectedDates =
        getDates(remaining.subList(0, Math.min(query.size(), remaining.size())));
    String duplicateHint =
        "Does a page start just after the last key that was shown? A start row is inclusive by default, and an offset becomes wrong when a report is added.";
    Predicate<Report> isAlreadyReturned =
        report -> cursor != null && query.matches(report) && !remaining.contains(report);

    assertThatAnswer(getDates(actual))
        .as("%s These are their days:", description)
        .suspecting(
            _ ->
                actual.stream()
                    .anyMatch(report -> !report.strike().airport().equals(query.airport())),
            "Another airport's reports are here. Does the scan stop at the end of this airport's keys? One name can be a prefix of another, unless a separator or a fixed width ends it.")
        .suspecting(
            _ -> !actual.stream().allMatch(query::matches),
            "A report is outside the days that were asked for. Do both bounds of the scan hold, with and without a cursor, and do the keys sort by day?")
        .suspecting(_ -> actual.stream().anyMatch(isAlreadyReturned), duplicateHint)
        .suspecting(
            dates -> !dates.equals(dates.stream().sorted(Comparator.reverseOrder()).toList()),
            "The days are not newest first. Keys sort in ascending order of their bytes. Is the date in the key inverted, or the scan reversed, and does the date have a fixed width?")
        .suspecting(dates -> dates.size() > query.size(), "The page is longer than its size.")
        .suspecting(
            _ -> cursor != null,
            "Does the page start at the first report that has not been shown? A day can have several, so a cursor must hold more than the day.")
        .suspecting(
            dates ->
                !dates.isEmpty()
                    && !query.from().equals(query.to())
                    && dates.size() == expectedDates.size(),
            "The first page has the newest reports. Does the scan start at the newest day, before its limit applies?")
        .otherwise(
            "Both days count, and a stop row is exclusive. Does the scan include every key of the first day and of the last, for any day from 1970 to 2099?")
        .isEqualTo(expectedDates);
    for (Report report : actual) {
      assertThatAnswer(report)
          .as("%s", description)
          .suspecting(
              _ -> cursor == null,
              "Does each report come once, with all its fields, and with the id that add or load returned?")
          .otherwise("Does each report come once, with its own id? " + duplicateHint)
          .is("a stored report that has not been shown yet", remaining::contains);
      remaining.remove(report);
    }
    assertThatAnswer(page.next())
        .as("%s %d reports follow this page.", description, remaining.size())
        .suspecting(
            Optional::isPresent,
            "A full page can be the last. Only one more report proves that there is more.")
        .otherwise(
            "Only one more report proves that there is more. Does the scan read one beyond the page?")
        .is(
            remaining.isEmpty() ? "no cursor" : "a cursor",
            next -> next.isEmpty() == remaining.isEmpty());
    assertThat(hbase.cost())
        .as("%s", description)
        .readAtMostRows(
            10L * query.size() + 20,
            "Are an airport's reports together in order of time? Does the scan start at the cursor, and stop when the page is full? Without a limit, the servers read ahead.")
        .madeAtMostRoundTrips(20, "Are a page's reports fetched together?")
        .sentAtMostMutations(0, "page only reads.");
    return page.next();
  }

  private static List<LocalDate> getDates(List<Report> reports) {
    return reports.stream().map(report -> report.strike().date()).toList();
  }
}
