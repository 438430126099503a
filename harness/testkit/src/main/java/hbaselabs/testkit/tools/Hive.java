package hbaselabs.testkit.tools;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.internal.cluster.TestAssumptions;
import hbaselabs.testkit.internal.hive.HiveMessage.Reply;
import hbaselabs.testkit.internal.hive.HiveSession;
import hbaselabs.testkit.internal.hive.HiveStatement;
import hbaselabs.testkit.internal.process.ScratchDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * One test's session with Apache Hive, which starts with no tables and the default configuration.
 * The HBase tables that statements name are in the sandbox's namespace, so {@code
 * 'hbase.table.name' = 'emp'} is the test's {@code hbase.tableName("emp")}.
 *
 * <p>Hive runs in a child JVM, which serves one test after another. Its RPCs are not in the
 * sandbox's cost. In a result, a row is a list of its columns as Hive prints them, such as {@code
 * NULL}.
 */
public final class Hive {
  private final HiveSession session;
  private final String namespace;
  private @Nullable String firstInputLine;

  /** Starts Hive in parallel with the cluster: {@code @ExtendWith(Hive.EarlyStart.class)}. */
  public static final class EarlyStart implements BeforeAllCallback {
    /** Called by JUnit. */
    public EarlyStart() {}

    @Override
    public void beforeAll(ExtensionContext context) {
      try {
        HiveSession.startProcessInBackground();
      } catch (IOException _) {
        // The first test that needs Hive gets the same exception, and reports it.
      }
    }
  }

  private Hive(HiveSession session, String namespace) {
    this.namespace = namespace;
    this.session = session;
  }

  /** Starts a session, which ends the previous one. */
  public static Hive on(Sandbox hbase) throws IOException {
    TestAssumptions.requirePosix("Hive and a POSIX system");
    return new Hive(HiveSession.start(hbase.configuration(), hbase.namespace()), hbase.namespace());
  }

  /** Writes a local file, and sets {@code ${variable}} to its path. */
  public void provideFile(String variable, List<String> lines) throws IOException {
    Path file = Files.write(Files.createTempFile(ScratchDirectory.get(), variable, ".txt"), lines);
    firstInputLine = lines.isEmpty() ? null : lines.getFirst();
    execute("SET hivevar:%s=%s".formatted(variable, file));
  }

  /**
   * Runs a student's script. An error fails the test, with the script's statement and line.
   *
   * @return the rows of its last query, or null if it has none
   */
  public @Nullable List<List<String>> run(Script script) {
    List<List<String>> lastRows = null;
    for (HiveStatement statement : HiveStatement.parseScript(script.getText())) {
      Reply reply = session.execute(statement.text());
      if (reply.error() != null) {
        String error = session.summarizeError(reply.error());
        int line = statement.findErrorLine(reply.error());
        script.addToTrace(namespace, firstInputLine, "", error, line);
        throw script.createFailure("Hive", statement.text(), line, error);
      }
      lastRows = reply.rows() == null ? lastRows : splitColumns(reply.rows());
    }
    script.addToTrace(namespace, firstInputLine, "", null, 0);
    return lastRows;
  }

  /** Runs the test's own statements. */
  public void execute(String statements) throws IOException {
    for (HiveStatement statement : HiveStatement.parseScript(statements)) {
      var _ = query(statement.text());
    }
  }

  /** Runs one statement of the test's own, and returns its rows. */
  public List<List<String>> query(String statement) throws IOException {
    Reply reply = session.execute(statement);
    if (reply.error() != null) {
      throw new IOException(
          "%s failed: %s"
              .formatted(statement.replaceAll("\\s+", " "), session.summarizeError(reply.error())));
    }
    return splitColumns(Objects.requireNonNullElse(reply.rows(), List.of()));
  }

  private static List<List<String>> splitColumns(List<String> rows) {
    return rows.stream().map(row -> List.of(row.split("\t", -1))).toList();
  }
}
