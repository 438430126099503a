package hbaselabs.testkit.servers;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Shell;
import hbaselabs.testkit.internal.diagnostics.InfrastructureException;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.coprocessor.ObserverContext;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessorEnvironment;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.regionserver.InternalScanner;
import org.apache.hadoop.hbase.regionserver.ScanType;
import org.apache.hadoop.hbase.regionserver.Store;
import org.apache.hadoop.hbase.regionserver.compactions.CompactionLifeCycleTracker;
import org.apache.hadoop.hbase.regionserver.compactions.CompactionRequest;

/** Blocks the region server's compaction threads, so that other compactions wait in its queue. */
public final class BusyCompactor implements AutoCloseable {
  /** One for small compactions, and one for large ones that also takes small ones when idle. */
  private static final int COMPACTION_THREAD_COUNT = 2;

  private static final int POLLS_BEFORE_RELEASE = 6;

  /** Unblocks the queue for code that polls rarely, or not through the Admin. */
  private static final Duration MAX_QUEUE_DELAY = Duration.ofSeconds(3);

  private static final Map<TableName, BusyCompactor> BY_TABLE = new ConcurrentHashMap<>();

  private final TableName table;
  private final AtomicInteger blockedThreadCount = new AtomicInteger();
  private final CompletableFuture<Boolean> released = new CompletableFuture<>();

  /** Loaded by HBase. */
  public static final class BlockingObserver implements RegionCoprocessor, RegionObserver {
    @Override
    public Optional<RegionObserver> getRegionObserver() {
      return Optional.of(this);
    }

    @Override
    public InternalScanner preCompact(
        ObserverContext<RegionCoprocessorEnvironment> context,
        Store store,
        InternalScanner scanner,
        ScanType type,
        CompactionLifeCycleTracker tracker,
        CompactionRequest request) {
      BusyCompactor busy = BY_TABLE.get(store.getTableName());
      if (busy != null) {
        busy.blockedThreadCount.incrementAndGet();
        busy.released.join();
      }
      return scanner;
    }
  }

  private BusyCompactor(TableName table) {
    this.table = table;
  }

  /** Returns when every compaction thread is blocked on a table in the sandbox. */
  public static BusyCompactor start(Sandbox hbase) throws IOException {
    Admin admin = hbase.admin();
    TableName table = hbase.tableName("busy");
    admin.createTable(
        ServerCode.forgivingTable(table)
            .setColumnFamily(ColumnFamilyDescriptorBuilder.of("f"))
            .setCoprocessor(BlockingObserver.class.getName())
            .build(),
        new byte[][] {Shell.key("b")});
    hbase.tableAt(table).put(Shell.put("a", "f:q", "1"), Shell.put("b", "f:q", "1"));
    var busy = new BusyCompactor(table);
    BY_TABLE.put(table, busy);
    try {
      for (RegionInfo region : admin.getRegions(table)) {
        admin.flushRegion(region.getRegionName());
        admin.majorCompactRegion(region.getRegionName());
      }
      Await.cluster(
          "the compaction threads are busy",
          () -> busy.blockedThreadCount.get() == COMPACTION_THREAD_COUNT);
      return busy;
    } catch (IOException | InfrastructureException e) {
      busy.close();
      throw e;
    }
  }

  /** Returns an Admin that calls {@link #release} once it has waited for a compaction's end. */
  public Admin wrapToReleaseOnPoll(Admin admin) {
    var requested = new AtomicBoolean();
    var pollCount = new AtomicInteger();
    return Spy.on(
        Admin.class,
        admin,
        call -> {
          Object result = call.proceed();
          if (call.name().matches("(majorC|c)ompact.*")) {
            pollCount.set(0);
            if (!requested.getAndSet(true)) {
              CompletableFuture.delayedExecutor(MAX_QUEUE_DELAY.toMillis(), TimeUnit.MILLISECONDS)
                  .execute(this::release);
            }
          } else if (requested.get() && pollCount.incrementAndGet() == POLLS_BEFORE_RELEASE) {
            release();
          }
          return result;
        });
  }

  /** Unblocks the compaction threads. */
  public void release() {
    BY_TABLE.remove(table);
    released.complete(true);
  }

  @Override
  public void close() {
    release();
  }
}
