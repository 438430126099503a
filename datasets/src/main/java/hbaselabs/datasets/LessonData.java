package hbaselabs.datasets;

import static hbaselabs.datasets.LessonTables.AIRPORTS;
import static hbaselabs.datasets.LessonTables.BINARY_KEYS;
import static hbaselabs.datasets.LessonTables.EMP;
import static hbaselabs.datasets.LessonTables.FRUIT;
import static hbaselabs.datasets.LessonTables.GENERATED_USERS;
import static hbaselabs.datasets.LessonTables.NUMBERED_USERS;
import static hbaselabs.datasets.LessonTables.PRODUCTS;
import static hbaselabs.datasets.LessonTables.ROUTES;
import static hbaselabs.datasets.LessonTables.STRIKES;
import static hbaselabs.datasets.LessonTables.STUDENT;
import static hbaselabs.datasets.LessonTables.USER_INFO;
import static hbaselabs.datasets.LessonTables.WEATHER;
import static hbaselabs.datasets.LessonTables.WIDE_ROUTES;
import static hbaselabs.datasets.LessonTables.WIDE_WEATHER;
import static hbaselabs.datasets.TableDefinition.ofEmpty;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * The tables and HDFS files that {@code ./lab run}, {@code shell}, {@code hive} and {@code cluster}
 * provide for a lab, beside the sample tables of the datasets that its tests use.
 */
public record LessonData(List<TableDefinition> tables, List<InputFile> files) {
  private static final InputFile STUDENTS_CSV = InputFile.of(DataFile.STUDENTS_CSV);
  private static final InputFile STUDENTS_TSV = InputFile.of(DataFile.STUDENTS_TSV);
  private static final TableDefinition SPLIT_USER_INFO =
      USER_INFO.withSplitKeys("lina_20150716", "rk03");

  /** The sample employees, as comma-separated lines in which a missing value is empty. */
  public static final InputFile EMP_CSV =
      InputFile.ofLines("emp.csv", () -> Employee.sample().stream().map(LessonData::formatCsvLine));

  private static final Map<String, LessonData> DATA_BY_LAB_ID =
      Map.ofEntries(
          defineLab("00-start", List.of(USER_INFO)),
          defineLab("01-admin", List.of(USER_INFO.withSplitKeys("rk03"))),
          defineLab(
              "02-crud", List.of(USER_INFO.withRegionCount(2), STUDENT, WEATHER, BINARY_KEYS)),
          defineLab(
              "03-scans",
              List.of(
                  SPLIT_USER_INFO,
                  GENERATED_USERS,
                  WEATHER.withRegionCount(3),
                  AIRPORTS,
                  ROUTES,
                  STRIKES,
                  BINARY_KEYS)),
          defineLab(
              "04-filters",
              List.of(
                  SPLIT_USER_INFO,
                  GENERATED_USERS,
                  WEATHER.withRegionCount(3),
                  AIRPORTS.withRegionCount(2),
                  ROUTES.withRegionCount(3),
                  STRIKES,
                  WIDE_WEATHER)),
          defineLab(
              "05-paging",
              List.of(NUMBERED_USERS, AIRPORTS.withRegionCount(3), WIDE_ROUTES, BINARY_KEYS)),
          defineLab(
              "06-mr-import",
              List.of(
                  ofEmpty("student_import", "info").withSplitKeys("95010"),
                  ofEmpty("fruit_import", "info").withSplitKeys("1005"),
                  ofEmpty("airport_import", "info").withSplitKeys("M")),
              STUDENTS_CSV,
              STUDENTS_TSV,
              InputFile.ofLines(
                  "fruit.tsv", () -> Fruit.sample().stream().map(LessonData::formatTsvLine)),
              InputFile.of(DataFile.AIRPORTS),
              InputFile.ofLines(
                  "words.txt", () -> Stream.of("row key", "row", "key  row", "", "行"))),
          defineLab(
              "07-mr-export",
              List.of(
                  STUDENT.withRegionCount(3),
                  EMP,
                  WEATHER.withSplitKeys("New York#2013-07", "Seattle#2012-06", "Seattle#2015-06"),
                  ROUTES.withRegionCount(3),
                  AIRPORTS.withSplitKeys("M"))),
          defineLab(
              "08-mr-copy",
              List.of(
                  STUDENT.withRegionCount(2),
                  FRUIT.withRegionCount(2),
                  USER_INFO.withRegionCount(2),
                  WEATHER.withSplitKeys("New York#2013-07", "Seattle#2014-02"),
                  ofEmpty("student_copy", "info"),
                  ofEmpty("fruit_mr", "info"))),
          defineLab(
              "09-bulk-load",
              List.of(
                  ofEmpty("route_import", "info").withSplitKeys("DFW#", "MSP#"),
                  ofEmpty("strike_import", "r").withSplitKeys("L"),
                  ofEmpty("student_import", "info").withSplitKeys("95010"),
                  FRUIT.withSplitKeys("1003")),
              InputFile.of(DataFile.ROUTES),
              InputFile.of(DataFile.BIRD_STRIKES),
              STUDENTS_CSV),
          defineLab("10-versions", List.of(PRODUCTS)),
          defineLab(
              "11-atomic",
              List.of(
                  ofEmpty("page_views", "views"),
                  ofEmpty("usernames", "info"),
                  ofEmpty("wallets", "info"),
                  ofEmpty("parcels", "info"),
                  ofEmpty("boards", "todo", "doing", "done").withMaxVersions(3))),
          defineLab("12-row-keys", List.of(WEATHER)),
          defineLab("13-schema", List.of(STUDENT.withRegionCount(2))),
          defineLab(
              "14-throughput", List.of(AIRPORTS.withRegionCount(4), WEATHER.withRegionCount(3))),
          defineLab("15-coprocessors", List.of(WEATHER.withRegionCount(3), EMP, AIRPORTS)),
          defineLab("16-operations", List.of(USER_INFO, NUMBERED_USERS, BINARY_KEYS)),
          defineLab("17-shell", List.of(USER_INFO)),
          defineLab(
              "18-hive",
              List.of(
                  EMP.withRegionCount(2), USER_INFO.withRegionCount(2), WEATHER.withRegionCount(2)),
              EMP_CSV),
          defineLab("19-capstone", List.of(), InputFile.of(DataFile.BIRD_STRIKES)),
          defineLab("20-architecture", List.of(AIRPORTS.withSplitKeys("H", "P"))));

  /** A file in the HDFS directory {@code /data}. */
  public record InputFile(String name, Supplier<byte[]> contents) {
    static InputFile of(DataFile file) {
      return new InputFile(file.fileName(), file::bytes);
    }

    static InputFile ofLines(String name, Supplier<Stream<String>> lines) {
      return new InputFile(
          name, () -> Bytes.toBytes(lines.get().collect(Collectors.joining("\n", "", "\n"))));
    }

    /** Returns the absolute path on HDFS. */
    public String getPath() {
      return "/data/" + name;
    }
  }

  /** Returns the data of a lab such as {@code 05-paging}, if any is declared for it. */
  public static Optional<LessonData> findByLabId(String labId) {
    return Optional.ofNullable(DATA_BY_LAB_ID.get(labId));
  }

  /** Returns the data of every lab, sorted by lab id. */
  public static List<LessonData> listAll() {
    return List.copyOf(new TreeMap<>(DATA_BY_LAB_ID).values());
  }

  private static Map.Entry<String, LessonData> defineLab(
      String labId, List<TableDefinition> tables, InputFile... files) {
    return Map.entry(labId, new LessonData(tables, List.of(files)));
  }

  private static String formatTsvLine(Fruit fruit) {
    return String.join(
        "\t", fruit.id(), Objects.toString(fruit.name(), ""), Objects.toString(fruit.color(), ""));
  }

  private static String formatCsvLine(Employee employee) {
    return Stream.of(
            employee.empno(),
            employee.ename(),
            employee.job(),
            Objects.toString(employee.mgr(), ""),
            employee.hiredate(),
            employee.sal(),
            Objects.toString(employee.comm(), ""),
            employee.deptno())
        .map(Object::toString)
        .collect(Collectors.joining(","));
  }
}
