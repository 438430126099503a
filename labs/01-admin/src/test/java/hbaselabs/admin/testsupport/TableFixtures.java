package hbaselabs.admin.testsupport;

import hbaselabs.datasets.TableRow;
import hbaselabs.datasets.User;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.TestTable;
import java.io.IOException;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;

/** Creates the tables and namespaces that this lab's tests modify. */
public final class TableFixtures {
  /** A family with non-default configuration, which is lost if its descriptor is replaced. */
  public static final ColumnFamilyDescriptor CUSTOMIZED_FAMILY =
      ColumnFamilyDescriptorBuilder.newBuilder(User.BASE_INFO)
          .setMaxVersions(3)
          .setTimeToLive(86_400)
          .setInMemory(true)
          .build();

  private TableFixtures() {}

  /**
   * Creates a table of the sample users in two regions, with the families {@link
   * #CUSTOMIZED_FAMILY} and extra_info.
   */
  public static TestTable createUserTable(Sandbox hbase) throws IOException {
    return hbase
        .table(TableRow.puts(User.sample()))
        .family(CUSTOMIZED_FAMILY)
        .splitAt("rk03")
        .create();
  }

  /** Creates a table with no rows, in any namespace that the sandbox owns. */
  public static TableName createEmptyTable(Sandbox hbase, TableName name, String... families)
      throws IOException {
    var table = TableDescriptorBuilder.newBuilder(name);
    Stream.of(families).map(ColumnFamilyDescriptorBuilder::of).forEach(table::setColumnFamily);
    hbase.admin().createTable(table.build());
    return name;
  }

  /** Creates one more namespace, whose name has the sandbox's namespace as a prefix. */
  public static String createNamespace(Sandbox hbase, String suffix) throws IOException {
    String name = hbase.spareNamespace(suffix);
    hbase.admin().createNamespace(NamespaceDescriptor.create(name).build());
    return name;
  }

  /** Returns a random name, so that a hard-coded result fails. */
  public static String generateName(RandomGenerator random) {
    return "n" + Long.toString(random.nextLong(1L << 40), Character.MAX_RADIX);
  }
}
