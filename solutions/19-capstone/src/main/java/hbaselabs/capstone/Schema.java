package hbaselabs.capstone;

import hbaselabs.datasets.BirdStrike;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Increment;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.MD5Hash;

/** Your tables, keys and encodings. Put here whatever the other classes share. */
record Schema(Connection connection, String namespace) {
  // BEGIN 19.1 helper
  // report: airport's hash, inverted day, random number -> a column for each field
  // total:  airport's hash                                  -> two counters
  // Keys are hexadecimal text, with parts of fixed width. A report's key is its id.
  static final String REPORTS = "report";
  static final String TOTALS = "total";
  static final byte[] FAMILY = Bytes.toBytes("f");
  static final byte[] SPECIES = Bytes.toBytes("species");
  static final byte[] COST = Bytes.toBytes("cost");
  static final byte[] COUNT = Bytes.toBytes("count");
  private static final byte[] SPEED = Bytes.toBytes("speed");
  private static final byte[][] SPLITS = Bytes.toByteArrays(new String[] {"4", "8", "c"});
  private static final HexFormat HEX = HexFormat.of();

  // END 19.1

  /** Creates every table that the store needs. */
  void createTables() throws IOException {
    // BEGIN 19.1
    try (Admin admin = connection.getAdmin()) {
      admin.createTable(buildDescriptor(REPORTS), SPLITS);
      admin.createTable(buildDescriptor(TOTALS));
    }
    // END 19.1
  }

  /** Opens one of your tables, which the caller must close. That costs no RPC. */
  Table open(String name) throws IOException {
    return connection.getTable(TableName.valueOf(namespace, name));
  }

  // BEGIN 19.1 helper
  /** Stores and counts the reports, and returns their ids. */
  List<String> write(List<BirdStrike> strikes) throws IOException {
    List<String> ids = new ArrayList<>();
    List<Put> puts = new ArrayList<>();
    for (BirdStrike strike : strikes) {
      ids.add(generateId(strike));
      puts.add(encode(ids.getLast(), strike));
    }
    try (Table reports = open(REPORTS)) {
      reports.put(puts);
    }
    incrementTotals(strikes);
    return ids;
  }

  /** Returns 64 bits of a hash, which distributes the airports and gives a fixed-width prefix. */
  static String buildKeyPrefix(String airport) {
    return MD5Hash.getMD5AsHex(Bytes.toBytes(airport)).substring(0, 16);
  }

  /** Returns the key prefix of one airport and day. A later day sorts first. */
  static String buildKeyPrefix(String airport, LocalDate day) {
    return buildKeyPrefix(airport) + HEX.toHexDigits(Integer.MAX_VALUE - (int) day.toEpochDay());
  }

  static BirdStrike decode(Result row) {
    byte[] speed = row.getValue(FAMILY, SPEED);
    return new BirdStrike(
        readString(row, "airport"),
        readString(row, "aircraft"),
        readString(row, "damage"),
        LocalDate.parse(readString(row, "date")),
        readString(row, "operator"),
        readString(row, "state"),
        readString(row, "phase"),
        readString(row, "size"),
        Bytes.toString(row.getValue(FAMILY, SPECIES)),
        readString(row, "time"),
        Bytes.toInt(row.getValue(FAMILY, Bytes.toBytes("other"))),
        Bytes.toInt(row.getValue(FAMILY, Bytes.toBytes("repair"))),
        Bytes.toInt(row.getValue(FAMILY, COST)),
        speed == null ? null : Bytes.toInt(speed));
  }

  private static Put encode(String id, BirdStrike strike) {
    Put put =
        new Put(Bytes.toBytes(id))
            .addColumn(FAMILY, SPECIES, Bytes.toBytes(strike.species()))
            .addColumn(FAMILY, Bytes.toBytes("other"), Bytes.toBytes(strike.costOther()))
            .addColumn(FAMILY, Bytes.toBytes("repair"), Bytes.toBytes(strike.costRepair()))
            .addColumn(FAMILY, COST, Bytes.toBytes(strike.costTotal()));
    Map.of(
            "airport", strike.airport(),
            "aircraft", strike.aircraft(),
            "damage", strike.damage(),
            "date", strike.date().toString(),
            "operator", strike.operator(),
            "state", strike.originState(),
            "phase", strike.phase(),
            "size", strike.wildlifeSize(),
            "time", strike.timeOfDay())
        .forEach(
            (column, text) -> put.addColumn(FAMILY, Bytes.toBytes(column), Bytes.toBytes(text)));
    if (strike.speedKnots() != null) {
      put.addColumn(FAMILY, SPEED, Bytes.toBytes(strike.speedKnots()));
    }
    return put;
  }

  private static String readString(Result row, String column) {
    return Bytes.toString(row.getValue(FAMILY, Bytes.toBytes(column)));
  }

  private static String generateId(BirdStrike strike) {
    // Equal reports are still two reports, so nothing in a report can make its key unique.
    String randomSuffix = HEX.toHexDigits(ThreadLocalRandom.current().nextLong());
    return buildKeyPrefix(strike.airport(), strike.date()) + randomSuffix;
  }

  private void incrementTotals(List<BirdStrike> strikes) throws IOException {
    List<Increment> increments = new ArrayList<>();
    for (var airportStrikes :
        strikes.stream().collect(Collectors.groupingBy(BirdStrike::airport)).values()) {
      increments.add(
          new Increment(Bytes.toBytes(buildKeyPrefix(airportStrikes.getFirst().airport())))
              .addColumn(FAMILY, COUNT, airportStrikes.size())
              .addColumn(
                  FAMILY, COST, airportStrikes.stream().mapToLong(BirdStrike::costTotal).sum()));
    }
    try (Table totals = open(TOTALS)) {
      totals.batch(increments, new Object[increments.size()]);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("Interrupted while counting reports", e);
    }
  }

  private TableDescriptor buildDescriptor(String name) {
    return TableDescriptorBuilder.newBuilder(TableName.valueOf(namespace, name))
        .setColumnFamily(ColumnFamilyDescriptorBuilder.of(FAMILY))
        .build();
  }
  // END 19.1
}
