package hbaselabs.capstone.testsupport;

import hbaselabs.datasets.BirdStrike;
import java.time.LocalDate;
import java.util.List;
import java.util.random.RandomGenerator;

/** Bird-strike report fixtures. */
public final class StrikeFixtures {
  public static final String BUSIEST_AIRPORT = "DALLAS/FORT WORTH INTL ARPT";
  public static final LocalDate BASE_DATE = LocalDate.of(2003, 5, 17);

  private StrikeFixtures() {}

  /** Returns the oldest 1,500 real reports, by date. Four of them are exact duplicates. */
  public static List<BirdStrike> getOldestReports() {
    return BirdStrike.all().subList(0, 1_500);
  }

  /** Returns {@code count} real reports, sampled with replacement. */
  public static List<BirdStrike> sampleReports(RandomGenerator random, int count) {
    return random.ints(count, 0, BirdStrike.all().size()).mapToObj(BirdStrike.all()::get).toList();
  }

  /** Returns a synthetic report whose species is Gull. */
  public static BirdStrike createGullStrike(String airport, LocalDate date, int cost) {
    return new BirdStrike(
        airport, "B-737", "Minor", date, "UNKNOWN", "Ohio", "Climb", "Small", "Gull", "Day", 0,
        cost, cost, 140);
  }
}
