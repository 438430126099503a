package hbaselabs.throughput.testsupport;

import hbaselabs.testkit.LabAssertions;
import hbaselabs.testkit.servers.Await;
import hbaselabs.testkit.servers.Spy;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Table;

/** Blocks each scanner at its first read until all have started, which proves parallelism. */
public final class ScanBarrier {
  private final CountDownLatch pendingScans;
  private final int scanCount;

  private ScanBarrier(int scanCount) {
    this.scanCount = scanCount;
    pendingScans = new CountDownLatch(scanCount);
  }

  /** Returns a proxy of {@code delegate} that expects {@code scanCount} parallel scans. */
  public static Connection wrapConnection(int scanCount, Connection delegate) {
    return Spy.onTables(delegate, new ScanBarrier(scanCount)::wrapTable);
  }

  private Table wrapTable(Table delegate) {
    Set<Thread> scanningThreads = ConcurrentHashMap.newKeySet();
    return Spy.on(
        Table.class,
        delegate,
        call -> {
          if (!call.name().equals("getScanner")) {
            return call.proceed();
          }
          scanningThreads.add(Thread.currentThread());
          if (scanningThreads.size() > 1) {
            throw LabAssertions.reportFailure(
                "Two threads used one Table.",
                "A Table is not thread-safe, and is cheap: get one for each thread from the shared Connection.");
          }
          return wrapScanner((ResultScanner) call.proceed());
        });
  }

  private ResultScanner wrapScanner(ResultScanner delegate) {
    var arrived = new AtomicBoolean();
    return Spy.on(
        ResultScanner.class,
        delegate,
        call -> {
          if (!call.name().equals("close") && !arrived.getAndSet(true)) {
            awaitOtherScans();
          }
          return call.proceed();
        });
  }

  private void awaitOtherScans() throws IOException {
    if (!Thread.currentThread().isVirtual()) {
      throw LabAssertions.reportFailure(
          "A scanner was read on a platform thread.",
          "One scan visits the regions one after another. Give each region a scan, and each scan a virtual thread.");
    }
    pendingScans.countDown();
    if (!Await.atMost(BackgroundCall.EVENT_TIMEOUT, () -> pendingScans.getCount() == 0)) {
      throw LabAssertions.reportFailure(
          "Only %d of %d regions were being read at once."
              .formatted(scanCount - pendingScans.getCount(), scanCount),
          "Start every region's scan before waiting for any.");
    }
  }
}
