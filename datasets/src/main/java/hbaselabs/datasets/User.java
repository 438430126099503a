package hbaselabs.datasets;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A synthetic row of the table {@code user_info}.
 *
 * <pre>
 * row key                    text, such as rk01 or lina_20150716_0005
 * base_info:name, age, sex   text
 * extra_info:city, hobby     text
 * </pre>
 *
 * <p>Every row has a name. A null field has no cell, so some rows have nothing in {@code
 * extra_info}.
 */
public record User(
    String key,
    String name,
    @Nullable Integer age,
    @Nullable String sex,
    @Nullable String city,
    @Nullable String hobby)
    implements TableRow {
  public static final byte[] BASE_INFO = Bytes.toBytes("base_info");
  public static final byte[] NAME = Bytes.toBytes("name");
  public static final byte[] AGE = Bytes.toBytes("age");
  public static final byte[] SEX = Bytes.toBytes("sex");
  public static final byte[] EXTRA_INFO = Bytes.toBytes("extra_info");
  public static final byte[] CITY = Bytes.toBytes("city");
  public static final byte[] HOBBY = Bytes.toBytes("hobby");

  private static final List<String> NAMES =
      List.of("amara", "chenjie", "diego", "lina", "mei", "noah", "priya", "wangwei", "zhaolei");
  private static final List<String> SEXES = List.of("female", "male");
  private static final List<String> CITIES =
      List.of("Beijing", "Lagos", "Lima", "Seattle", "Shanghai", "成都", "杭州");
  private static final List<String> HOBBIES = List.of("chess", "cooking", "music", "running", "书法");

  /** Returns 12 users, sorted by key. Ages 9 and 102 show that text does not sort as numbers do. */
  public static List<User> sample() {
    return List.of(
        new User("chenjie_20150701_0001", "chenjie", 24, "male", "Beijing", "chess"),
        new User("chenjie_20150716_0002", "陈杰", 31, "male", "成都", null),
        new User("lina_20150702_0003", "lina", 19, "female", "Shanghai", "music"),
        new User("lina_20150716_0004", "lina", null, "female", "Beijing", null),
        new User("lina_20150716_0005", "李娜", 27, "female", "杭州", "书法"),
        new User("rk01", "amara", 22, "female", "Lagos", "running"),
        new User("rk02", "diego", 9, "male", null, null),
        new User("rk03", "王伟", 45, null, "Beijing", "cooking"),
        new User("rk04", "noah", null, null, null, null),
        new User("rk05", "priya", 30, "female", null, "music"),
        new User("zhaolei_20150716_0006", "zhaolei", 102, "male", "Shanghai", "chess"),
        new User("zhaolei_20150803_0007", "赵蕾", 18, "female", "Seattle", null));
  }

  /**
   * Returns users sorted by distinct keys like {@code lina_20150716_0005}. The same seed and count
   * give the same users.
   */
  public static List<User> generate(RandomGenerator random, int count) {
    return SyntheticData.generateRows(
            count, i -> generateUser(random, SyntheticData.padWithZeros(i, count)))
        .stream()
        .sorted(Comparator.comparing(User::key))
        .toList();
  }

  /**
   * Returns Puts for the keys {@code row0000}, {@code row0001} and so on, the same every time. Each
   * has three cells: name, age and city. With more than 10,000 rows all keys get more digits, so
   * that they stay in order.
   */
  public static List<Put> numbered(int count) {
    return SyntheticData.generateRows(
        count,
        i -> {
          var number = SyntheticData.padWithZeros(i, count);
          var city = CITIES.get(i % CITIES.size());
          return new User("row" + number, "user" + number, 18 + i % 50, null, city, null).toPut();
        });
  }

  @Override
  public Put toPut() {
    var put = new Put(Bytes.toBytes(key()));
    SyntheticData.addTextColumn(put, BASE_INFO, NAME, name);
    SyntheticData.addTextColumn(put, BASE_INFO, AGE, age);
    SyntheticData.addTextColumn(put, BASE_INFO, SEX, sex);
    SyntheticData.addTextColumn(put, EXTRA_INFO, CITY, city);
    SyntheticData.addTextColumn(put, EXTRA_INFO, HOBBY, hobby);
    return put;
  }

  private static User generateUser(RandomGenerator random, String number) {
    var name = SyntheticData.pickRandom(random, NAMES);
    var joinDate = LocalDate.ofYearDay(2015, random.nextInt(1, 366));
    return new User(
        name + "_" + joinDate.format(DateTimeFormatter.BASIC_ISO_DATE) + "_" + number,
        name,
        SyntheticData.dropRandomly(random, random.nextInt(8, 105)),
        SyntheticData.dropRandomly(random, SyntheticData.pickRandom(random, SEXES)),
        SyntheticData.dropRandomly(random, SyntheticData.pickRandom(random, CITIES)),
        SyntheticData.dropRandomly(random, SyntheticData.pickRandom(random, HOBBIES)));
  }
}
