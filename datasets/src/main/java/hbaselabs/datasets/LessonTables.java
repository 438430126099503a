package hbaselabs.datasets;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/** The tables that the lessons describe. {@link LessonData} assigns them to labs. */
public final class LessonTables {
  public static final TableDefinition USER_INFO =
      TableDefinition.of(
          "user_info", () -> TableRow.puts(User.sample()), "base_info", "extra_info");
  public static final TableDefinition STUDENT =
      TableDefinition.of("student", () -> TableRow.puts(Student.sample()), "info");
  public static final TableDefinition FRUIT =
      TableDefinition.of("fruit", () -> TableRow.puts(Fruit.sample()), "info", "supplier");
  public static final TableDefinition EMP =
      TableDefinition.of("emp", () -> TableRow.puts(Employee.sample()), "info");
  public static final TableDefinition WEATHER = TableDefinition.of("weather", Weather::puts, "w");
  public static final TableDefinition AIRPORTS =
      TableDefinition.of("airports", Airport::puts, "info");
  public static final TableDefinition ROUTES = TableDefinition.of("routes", Route::puts, "info");

  /** The users {@code row0000} to {@code row0999}, in four regions of unequal size. */
  public static final TableDefinition NUMBERED_USERS =
      TableDefinition.of("numbered_users", () -> User.numbered(1_000), "base_info", "extra_info")
          .withSplitKeys("row0250", "row0255", "row0600");

  /** 1,000 generated users, the same every time. */
  public static final TableDefinition GENERATED_USERS =
      TableDefinition.of(
              "generated_users",
              () -> TableRow.puts(User.generate(new Random(1), 1_000)),
              "base_info",
              "extra_info")
          .withRegionCount(3);

  /** A row for each of {@link Keys#awkward()}. {@code info:copy} repeats the key. */
  public static final TableDefinition BINARY_KEYS =
      TableDefinition.of("binary_keys", LessonTables::createBinaryKeyPuts, "info")
          .withRegionCount(2);

  /**
   * The bird strikes before 1995, keyed by date#index. The family {@code report} has the text
   * columns aircraft, airport, species, state, damage and size, and may have speed, a 4-byte int.
   */
  public static final TableDefinition STRIKES =
      TableDefinition.of("strikes", LessonTables::createStrikePuts, "report").withRegionCount(2);

  /** A row for each location, and a column {@code w:yyyy-MM-dd} for each day's weather. */
  public static final TableDefinition WIDE_WEATHER =
      TableDefinition.of("wide_weather", LessonTables::createWideWeatherPuts, "w")
          .withSplitKeys("P");

  /** A row for each airport. {@code to:SEA} and {@code from:SEA} count flights, as text. */
  public static final TableDefinition WIDE_ROUTES =
      TableDefinition.of("wide_routes", LessonTables::createWideRoutePuts, "from", "to");

  /** A shop's prices and stock, with timestamps in 2024. */
  public static final TableDefinition PRODUCTS =
      TableDefinition.of("products", LessonTables::createProductPuts, "info")
          .withMaxVersions(100)
          .withSplitKeys("b", "s");

  private LessonTables() {}

  private static List<Put> createBinaryKeyPuts() {
    return Keys.awkward().stream()
        .map(key ->
            addText(
                new Put(key).addColumn(Bytes.toBytes("info"), Bytes.toBytes("copy"), key),
                "info",
                "note",
                "-"))
        .toList();
  }

  private static List<Put> createStrikePuts() {
    List<Put> puts = new ArrayList<>();
    for (BirdStrike strike : BirdStrike.all()) {
      if (strike.date().getYear() < 1995) {
        Put put = createPut(strike.date() + "#" + puts.size());
        addText(put, "report", "aircraft", strike.aircraft());
        addText(put, "report", "airport", strike.airport());
        addText(put, "report", "species", strike.species());
        addText(put, "report", "state", strike.originState());
        addText(put, "report", "damage", strike.damage());
        addText(put, "report", "size", strike.wildlifeSize());
        Integer speed = strike.speedKnots();
        if (speed != null) {
          put.addColumn(Bytes.toBytes("report"), Bytes.toBytes("speed"), Bytes.toBytes(speed));
        }
        puts.add(put);
      }
    }
    return List.copyOf(puts);
  }

  private static List<Put> createWideWeatherPuts() {
    Map<String, Put> rows = new TreeMap<>();
    for (Weather day : Weather.all()) {
      Put row = rows.computeIfAbsent(day.location(), LessonTables::createPut);
      addText(row, "w", day.date().toString(), day.weather());
    }
    return List.copyOf(rows.values());
  }

  private static List<Put> createWideRoutePuts() {
    Map<String, Put> rows = new TreeMap<>();
    for (Route route : Route.all()) {
      String flightCount = String.valueOf(route.count());
      Put origin = rows.computeIfAbsent(route.origin(), LessonTables::createPut);
      addText(origin, "to", route.destination(), flightCount);
      Put destination = rows.computeIfAbsent(route.destination(), LessonTables::createPut);
      addText(destination, "from", route.origin(), flightCount);
    }
    return List.copyOf(rows.values());
  }

  private static List<Put> createProductPuts() {
    List<Put> puts =
        new ArrayList<>(
            List.of(
                createProductPut("apple", "price", 1, "3.00"),
                createProductPut("apple", "price", 10, "3.50"),
                createProductPut("apple", "price", 20, "2.80"),
                createProductPut("apple", "origin", 1, "Chile"),
                createProductPut("apple", "stock", 5, "40"),
                createProductPut("apple", "stock", 15, "12"),
                createProductPut("apple pie", "price", 12, "9.00"),
                createProductPut("salt", "stock", 12, "7"),
                createProductPut("茶", "price", 10, "18元"),
                createProductPut("茶", "price", 30, "20元")));
    for (int day = 101; day <= 160; day++) {
      puts.add(createProductPut("rice", "price", day, "1." + day));
      puts.add(createProductPut("rice", "stock", day, String.valueOf(500 - day)));
    }
    return List.copyOf(puts);
  }

  private static Put createProductPut(
      String product, String qualifier, int dayOfYear, String value) {
    Instant time = LocalDate.ofYearDay(2024, dayOfYear).atStartOfDay(ZoneOffset.UTC).toInstant();
    return addText(new Put(Bytes.toBytes(product), time.toEpochMilli()), "info", qualifier, value);
  }

  private static Put createPut(String key) {
    return new Put(Bytes.toBytes(key));
  }

  private static Put addText(Put put, String family, String qualifier, String value) {
    return put.addColumn(Bytes.toBytes(family), Bytes.toBytes(qualifier), Bytes.toBytes(value));
  }
}
