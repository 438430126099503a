package hbaselabs.sharedcluster;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static hbaselabs.testkit.LabAssertions.reportFailure;

import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.ProductionRules;
import hbaselabs.testkit.Row;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import hbaselabs.testkit.TestTable;
import hbaselabs.testkit.servers.ConcurrentWriter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.coprocessor.MultiRowMutationEndpoint;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@ControlsServers
@ProductionRules
@Task(number = 9, title = "Change two rows atomically", points = 3, timeoutSeconds = 60)
class AccountsTest {
  private static final String CUSTOMER = "silva";
  private static final String RACE_HINT =
      "Another client changed an account just before your write. Does each balance that was read have a condition, and does the code start again when getProcessed() is false?";

  /** What the table must hold, by account. */
  private final Map<String, Long> expectedBalances = new TreeMap<>();

  private TestTable table;

  @BeforeEach
  void createTable(Sandbox hbase) throws IOException {
    TableName name = hbase.tableName("accounts");
    hbase
        .admin()
        .createTable(
            TableDescriptorBuilder.newBuilder(name)
                .setColumnFamily(ColumnFamilyDescriptorBuilder.of("info"))
                .setCoprocessor(MultiRowMutationEndpoint.class.getName())
                .build(),
            new byte[][] {Bytes.toBytes("m")});
    table = hbase.tableAt(name);
  }

  @Test
  @DisplayName("Money moves in one step, and only if the account has enough")
  void movesMoneyInOneStep(RandomGenerator random) throws IOException {
    long amount = random.nextLong(1_000, 9_000_000_000L);
    deposit("main", 2 * amount);
    deposit("savings", 50);
    String hint = "A missing row has the balance 0, and an account may be emptied.";

    checkTransfer("main", "savings", amount, List.of(), hint);
    checkTransfer("main", "savings", amount + 1, List.of(), hint);
    checkTransfer("main", "holiday", amount, List.of(), hint);
    checkTransfer("unknown", "main", 1, List.of(), hint);
  }

  @Test
  @DisplayName("No concurrent change is lost, and no account is overdrawn")
  void keepsConcurrentChanges(RandomGenerator random) throws IOException {
    long amount = random.nextLong(100, 200);
    deposit("main", 1_000);
    deposit("savings", 50);

    checkTransfer("main", "savings", amount, List.of(() -> deposit("main", 7)), RACE_HINT);
    checkTransfer("main", "savings", amount, List.of(() -> deposit("savings", 11)), RACE_HINT);
    checkTransfer("main", "holiday", amount, List.of(() -> deposit("holiday", 13)), RACE_HINT);
    checkTransfer(
        "savings",
        "main",
        amount,
        List.of(() -> deposit("main", 1), () -> deposit("savings", 2), () -> deposit("main", 3)),
        RACE_HINT);
    checkTransfer(
        "main",
        "savings",
        amount,
        List.of(() -> deposit("main", 1 - expectedBalances.get("main"))),
        RACE_HINT);
  }

  private void checkTransfer(
      String from, String to, long amount, List<ConcurrentWriter.Action> writes, String hint)
      throws IOException {
    String request =
        "Transferred %d from '%s' to '%s', with the balances %s."
            .formatted(amount, from, to, expectedBalances);
    var writer = new ConcurrentWriter(writes).runAfterEachWrite(() -> checkTotal(request, writes));

    boolean moved =
        new Accounts(writer.wrapTable(table.table())).transfer(CUSTOMER, from, to, amount);

    boolean sufficient = expectedBalances.getOrDefault(from, 0L) >= amount;
    if (sufficient) {
      expectedBalances.merge(from, -amount, Long::sum);
      expectedBalances.merge(to, amount, Long::sum);
    }
    assertThatAnswer(readBalances()).as(request).otherwise(hint).isEqualTo(expectedBalances);
    assertThatAnswer(moved)
        .as("%s What did it return?", request)
        .otherwise(hint)
        .isEqualTo(sufficient);
  }

  /** A reader, or a crash, can come between any two writes. */
  private void checkTotal(String request, List<ConcurrentWriter.Action> concurrentWrites)
      throws IOException {
    Map<String, Long> balances = readBalances();
    if (computeTotal(balances) != computeTotal(expectedBalances)) {
      throw reportFailure(
          "%s\nAfter one of your writes they were %s. Expected total: %d. Actual: %d."
              .formatted(request, balances, computeTotal(expectedBalances), computeTotal(balances)),
          "Check: "
              + (concurrentWrites.isEmpty()
                  ? "Are both rows changed by the same amount, in one call of the endpoint?"
                  : RACE_HINT + " A batch is not atomic."));
    }
  }

  private void deposit(String account, long amount) throws IOException {
    expectedBalances.merge(account, amount, Long::sum);
    long balance = readBalances().getOrDefault(account, 0L) + amount;
    table.put(
        new Put(Bytes.toBytes(CUSTOMER + "#" + account))
            .addColumn(Accounts.INFO, Accounts.BALANCE, Bytes.toBytes(balance)));
  }

  private Map<String, Long> readBalances() throws IOException {
    Map<String, Long> balances = new TreeMap<>();
    for (Row row : table.rows()) {
      balances.put(
          row.keyText().replace(CUSTOMER + "#", ""),
          row.value("info:balance")
              .filter(value -> value.length == Long.BYTES)
              .map(Bytes::toLong)
              .orElse(0L));
    }
    return balances;
  }

  private static long computeTotal(Map<String, Long> balances) {
    return balances.values().stream().mapToLong(Long::longValue).sum();
  }
}
