package hbaselabs.testkit.servers;

import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.apache.hadoop.hbase.client.BufferedMutator;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableBuilder;
import org.apache.hadoop.hbase.ipc.CoprocessorRpcChannel;
import org.jspecify.annotations.Nullable;

/**
 * Reproduces read-modify-write races deterministically. Just before each write call of the code
 * under test, it runs the next queued write of a second client, so any earlier read is stale.
 *
 * <p>The queued writes and the callbacks run on the calling thread. They must not use a wrapped
 * table or connection.
 */
public final class ConcurrentWriter {
  /** A concurrent write, or a callback. */
  public interface Action {
    void run() throws IOException;
  }

  private static final Pattern WRITE_METHOD =
      Pattern.compile(
          "(put|delete|append|increment|batch|mutate|checkAnd|coprocessorService|call).*");

  private final Queue<Action> pendingWrites;
  private final AtomicInteger completedWriteCount = new AtomicInteger();
  private final Set<String> calledMethods = ConcurrentHashMap.newKeySet();
  private Action beforeWrite = () -> {};
  private Action afterWrite = () -> {};

  /** Queues {@code writes}: one runs before each intercepted write, until none is left. */
  public ConcurrentWriter(List<? extends Action> writes) {
    pendingWrites = new ConcurrentLinkedQueue<>(writes);
  }

  /** Sets a callback that runs before each intercepted write and its concurrent write. */
  public ConcurrentWriter runBeforeEachWrite(Action callback) {
    beforeWrite = callback;
    return this;
  }

  /** Sets a callback that runs after each intercepted write, even one that throws. */
  public ConcurrentWriter runAfterEachWrite(Action callback) {
    afterWrite = callback;
    return this;
  }

  /** Returns a proxy of {@code table} for the code under test. */
  public Table wrapTable(Table table) {
    return Spy.on(Table.class, table, this::intercept);
  }

  /** Returns a proxy of {@code connection} whose tables and buffered mutators are intercepted. */
  public Connection wrapConnection(Connection connection) {
    return Spy.on(Connection.class, connection, this::intercept);
  }

  /** Returns how many of the queued writes have run. */
  public int getCompletedWriteCount() {
    return completedWriteCount.get();
  }

  /** Returns whether the code under test called a method whose name starts with {@code prefix}. */
  public boolean hasIntercepted(String prefix) {
    return calledMethods.stream().anyMatch(name -> name.startsWith(prefix));
  }

  private @Nullable Object intercept(Spy.Call call) throws Throwable {
    calledMethods.add(call.name());
    // Getting an endpoint's channel sends nothing. Each call through it may write.
    if (!WRITE_METHOD.matcher(call.name()).matches()
        || call.returnType() == CoprocessorRpcChannel.class) {
      return wrapResult(call.proceed());
    }
    beforeWrite.run();
    runNextWrite();
    try {
      return call.proceed();
    } finally {
      afterWrite.run();
    }
  }

  private void runNextWrite() throws IOException {
    Action write = pendingWrites.poll();
    if (write != null) {
      write.run();
      completedWriteCount.incrementAndGet();
    }
  }

  private @Nullable Object wrapResult(@Nullable Object result) {
    return switch (result) {
      case Table table -> wrapTable(table);
      case TableBuilder builder -> Spy.on(TableBuilder.class, builder, this::intercept);
      case BufferedMutator mutator -> Spy.on(BufferedMutator.class, mutator, this::intercept);
      case CoprocessorRpcChannel channel ->
          Spy.on(CoprocessorRpcChannel.class, channel, this::intercept);
      case null, default -> result;
    };
  }
}
