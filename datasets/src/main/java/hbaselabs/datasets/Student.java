package hbaselabs.datasets;

import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.commons.csv.CSVRecord;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * A synthetic row of the table {@code student}.
 *
 * <pre>
 * row key                           the id as text, such as 95011
 * info:name, sex, age, department   text
 * </pre>
 *
 * <p>The sex is 男 (male) or 女 (female). The department is CS, IS or MA.
 */
public record Student(String id, String name, String sex, int age, String department)
    implements TableRow {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] NAME = Bytes.toBytes("name");
  public static final byte[] SEX = Bytes.toBytes("sex");
  public static final byte[] AGE = Bytes.toBytes("age");
  public static final byte[] DEPARTMENT = Bytes.toBytes("department");

  private static final List<String> SURNAMES = List.of("李", "王", "张", "刘", "陈", "杨", "欧阳");
  private static final List<String> GIVEN_NAMES =
      List.of("明", "静", "悦", "凯", "思远", "晓雨", "子航", "欣然");
  private static final List<String> SEXES = List.of("男", "女");
  private static final List<String> DEPARTMENTS = List.of("CS", "IS", "MA");

  /** Returns the 20 students of {@link DataFile#STUDENTS_CSV}, sorted by key. */
  public static List<Student> sample() {
    return DataFile.STUDENTS_CSV.readRows(Student::parseRecord);
  }

  /**
   * Returns students sorted by distinct ids: {@code 950000}, {@code 950001} and so on, with more
   * digits above 10,000 rows. The same seed and count give the same students.
   */
  public static List<Student> generate(RandomGenerator random, int count) {
    return SyntheticData.generateRows(
        count, i -> generateStudent(random, "95" + SyntheticData.padWithZeros(i, count)));
  }

  /** Returns the row key. */
  public String key() {
    return id;
  }

  /** Returns a line like {@code 95011,李明,男,18,MA}, with no line ending and no quoting. */
  public String csvLine() {
    return String.join(",", id, name, sex, Integer.toString(age), department);
  }

  /** Returns the id, name and age with tabs between them, and no line ending. */
  public String tsvLine() {
    return String.join("\t", id, name, Integer.toString(age));
  }

  @Override
  public Put toPut() {
    var put = new Put(Bytes.toBytes(key()));
    SyntheticData.addTextColumn(put, INFO, NAME, name);
    SyntheticData.addTextColumn(put, INFO, SEX, sex);
    SyntheticData.addTextColumn(put, INFO, AGE, age);
    SyntheticData.addTextColumn(put, INFO, DEPARTMENT, department);
    return put;
  }

  private static Student parseRecord(CSVRecord csvRecord) {
    return new Student(
        csvRecord.get(0),
        csvRecord.get(1),
        csvRecord.get(2),
        Integer.parseInt(csvRecord.get(3)),
        csvRecord.get(4));
  }

  private static Student generateStudent(RandomGenerator random, String id) {
    return new Student(
        id,
        SyntheticData.pickRandom(random, SURNAMES) + SyntheticData.pickRandom(random, GIVEN_NAMES),
        SyntheticData.pickRandom(random, SEXES),
        random.nextInt(17, 26),
        SyntheticData.pickRandom(random, DEPARTMENTS));
  }
}
