package hbaselabs.datasets;

import java.time.LocalDate;
import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * A report that an aircraft hit a bird or another animal, from 1990 to 2002.
 *
 * <p>It has no row key and no columns, because you design its table. Take care: a report has no id,
 * and some reports are equal in every field. Costs are in US dollars.
 *
 * @param airport the airport's name, which is not a key of {@link Airport}
 * @param damage None, Minor, Medium or Substantial; a few reports have B or C
 * @param speedKnots the indicated airspeed, or null if the report gives none
 */
public record BirdStrike(
    String airport,
    String aircraft,
    String damage,
    LocalDate date,
    String operator,
    String originState,
    String phase,
    String wildlifeSize,
    String species,
    String timeOfDay,
    int costOther,
    int costRepair,
    int costTotal,
    @Nullable Integer speedKnots) {
  // Java loads a nested class on first use, so the file is read once, and only if needed.
  private static final class RowsHolder {
    static final List<BirdStrike> ROWS = DataFile.BIRD_STRIKES.readRows(BirdStrike::parseRecord);
  }

  /** Returns all 10,000 reports, in the file's order. */
  public static List<BirdStrike> all() {
    return RowsHolder.ROWS;
  }

  private static BirdStrike parseRecord(CSVRecord csvRecord) {
    var speed = csvRecord.get("Speed IAS in knots");
    return new BirdStrike(
        csvRecord.get("Airport Name"),
        csvRecord.get("Aircraft Make Model"),
        csvRecord.get("Effect Amount of damage"),
        LocalDate.parse(csvRecord.get("Flight Date")),
        csvRecord.get("Aircraft Airline Operator"),
        csvRecord.get("Origin State"),
        csvRecord.get("Phase of flight"),
        csvRecord.get("Wildlife Size"),
        csvRecord.get("Wildlife Species"),
        csvRecord.get("Time of day"),
        Integer.parseInt(csvRecord.get("Cost Other")),
        Integer.parseInt(csvRecord.get("Cost Repair")),
        Integer.parseInt(csvRecord.get("Cost Total $")),
        speed.isEmpty() ? null : Integer.valueOf(speed));
  }
}
