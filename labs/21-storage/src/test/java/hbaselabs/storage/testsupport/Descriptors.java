package hbaselabs.storage.testsupport;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.Shell.key;

import hbaselabs.testkit.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.regionserver.BloomType;

/** Builds the descriptors that an answer is given, and checks that its copies lose nothing. */
public final class Descriptors {
  private static final String OWNER_KEY = "owner";
  private static final String OWNER = "analytics";

  private Descriptors() {}

  /** Returns a family with no Bloom filter, and with attributes that an answer must keep. */
  public static ColumnFamilyDescriptorBuilder buildFamily(String name) {
    return ColumnFamilyDescriptorBuilder.newBuilder(key(name))
        .setBloomFilterType(BloomType.NONE)
        .setMaxVersions(3)
        .setConfiguration(OWNER_KEY, OWNER);
  }

  /** Returns a table that never compacts, so that each flush leaves its files. */
  public static TableDescriptor describeTable(Sandbox hbase, ColumnFamilyDescriptor... families)
      throws IOException {
    return TableDescriptorBuilder.newBuilder(hbase.tableName("data"))
        .setColumnFamilies(List.of(families))
        .setCompactionEnabled(false)
        .build();
  }

  /** Returns what {@code answer} makes of {@link #buildFamily}. */
  public static ColumnFamilyDescriptor tuneFamily(
      String name, UnaryOperator<ColumnFamilyDescriptor> answer) {
    ColumnFamilyDescriptor original = buildFamily(name).build();
    ColumnFamilyDescriptor tuned = answer.apply(original);
    checkAttributesKept(original, tuned);
    return tuned;
  }

  public static void checkAttributesKept(
      ColumnFamilyDescriptor original, ColumnFamilyDescriptor actual) {
    assertThatAnswer(actual == null ? null : listAttributes(actual))
        .as("The attributes of the family that must stay as they were.")
        .otherwise(
            "A builder that starts from a name has only defaults. newBuilder(descriptor) starts from a copy.")
        .isEqualTo(listAttributes(original));
  }

  public static void checkAttributesKept(TableDescriptor original, TableDescriptor actual) {
    assertThatAnswer(actual == null ? null : listAttributes(actual))
        .as("The attributes of the table that must stay as they were.")
        .otherwise(
            "A builder that starts from a name has only defaults. newBuilder(descriptor) starts from a copy.")
        .isEqualTo(listAttributes(original));
  }

  private static List<String> listAttributes(ColumnFamilyDescriptor family) {
    return List.of(
        "NAME => " + family.getNameAsString(),
        "VERSIONS => " + family.getMaxVersions(),
        "TTL => " + family.getTimeToLive(),
        OWNER_KEY + " => " + family.getConfigurationValue(OWNER_KEY));
  }

  private static List<String> listAttributes(TableDescriptor table) {
    return Stream.concat(
            Stream.of(
                table.getTableName().getNameAsString(),
                "COMPACTION_ENABLED => " + table.isCompactionEnabled()),
            Stream.of(table.getColumnFamilies()).flatMap(family -> listAttributes(family).stream()))
        .toList();
  }
}
