package hbaselabs.datasets;

import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A synthetic row of the table {@code fruit}.
 *
 * <pre>
 * row key                   the id as text, such as 1001
 * info:name, color, price   text; the price is in cents
 * supplier:name, city       text
 * </pre>
 *
 * <p>A null field has no cell. Both families have a column called {@code name}, so the qualifier
 * alone does not tell you which one a cell is.
 */
public record Fruit(
    String id,
    @Nullable String name,
    @Nullable String color,
    int price,
    String supplierName,
    String supplierCity)
    implements TableRow {
  public static final byte[] INFO = Bytes.toBytes("info");
  public static final byte[] NAME = Bytes.toBytes("name");
  public static final byte[] COLOR = Bytes.toBytes("color");
  public static final byte[] PRICE = Bytes.toBytes("price");
  public static final byte[] SUPPLIER = Bytes.toBytes("supplier");
  public static final byte[] CITY = Bytes.toBytes("city");

  /** Returns 8 fruits, sorted by key. 1006 has no color, and 1008 has neither name nor color. */
  public static List<Fruit> sample() {
    return List.of(
        new Fruit("1001", "Apple", "Red", 120, "Hill Farm", "Yantai"),
        new Fruit("1002", "Pear", "Yellow", 95, "Hill Farm", "Yantai"),
        new Fruit("1003", "Pineapple", "Yellow", 340, "South Coast", "Zhanjiang"),
        new Fruit("1004", "Grape", "Purple", 410, "Oasis Growers", "Turpan"),
        new Fruit("1005", "荔枝", "红色", 560, "South Coast", "Zhanjiang"),
        new Fruit("1006", "Melon", null, 280, "Oasis Growers", "Turpan"),
        new Fruit("1007", "Kiwi", "Green", 150, "River Orchard", "Baoji"),
        new Fruit("1008", null, null, 75, "River Orchard", "Baoji"));
  }

  /**
   * Returns sample fruits with new prices, sorted by distinct ids: {@code 10000}, {@code 10001} and
   * so on, with more digits above 10,000 rows. The same seed and count give the same fruits.
   */
  public static List<Fruit> generate(RandomGenerator random, int count) {
    var templates = sample();
    return SyntheticData.generateRows(
        count,
        i -> {
          var template = templates.get(random.nextInt(templates.size()));
          var id = "1" + SyntheticData.padWithZeros(i, count);
          int price = random.nextInt(50, 1_000);
          return new Fruit(
              id,
              template.name,
              template.color,
              price,
              template.supplierName,
              template.supplierCity);
        });
  }

  /** Returns the row key. */
  public String key() {
    return id;
  }

  @Override
  public Put toPut() {
    var put = new Put(Bytes.toBytes(key()));
    SyntheticData.addTextColumn(put, INFO, NAME, name);
    SyntheticData.addTextColumn(put, INFO, COLOR, color);
    SyntheticData.addTextColumn(put, INFO, PRICE, price);
    SyntheticData.addTextColumn(put, SUPPLIER, NAME, supplierName);
    SyntheticData.addTextColumn(put, SUPPLIER, CITY, supplierCity);
    return put;
  }
}
