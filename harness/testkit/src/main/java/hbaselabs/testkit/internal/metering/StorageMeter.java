package hbaselabs.testkit.internal.metering;

import hbaselabs.testkit.internal.trace.StorageUsage;
import hbaselabs.testkit.internal.trace.Trace;
import hbaselabs.testkit.internal.trace.TracedCall;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;

/**
 * Charges a test with the blocks that this JVM's region servers read for the code under test. A
 * server recognizes such a request by its hash, which the client has left here.
 */
public final class StorageMeter {
  private static final ScopedValue<RequestReads> CURRENT_READS = ScopedValue.newInstance();

  private final Trace trace;
  private final Map<Integer, Queue<TracedCall>> pendingCallsByHash = new HashMap<>();

  /** A scan keeps its files open from one RPC to the next. */
  private final Map<TracedCall, Set<String>> openFilesByCall = new WeakHashMap<>();

  /** The reads of one request, on its handler's thread. */
  public static final class RequestReads {
    private final Set<String> openFiles;
    private final Map<String, Long> blockCountsByFile = new HashMap<>();
    private long storeFilesTouched;
    private long blocksRead;
    private long cacheHits;

    private RequestReads(Set<String> openFiles) {
      this.openFiles = openFiles;
    }

    /** Makes these files count again, as each Get of a batch has a scanner of its own. */
    public void recordScannerOpened(Collection<String> fileNames) {
      openFiles.removeAll(fileNames);
    }

    public void recordDataBlock(String fileName, boolean cached) {
      storeFilesTouched += openFiles.add(fileName) ? 1 : 0;
      blocksRead++;
      cacheHits += cached ? 1 : 0;
      blockCountsByFile.merge(fileName, 1L, Long::sum);
    }
  }

  StorageMeter(Trace trace) {
    this.trace = trace;
  }

  /** Returns empty unless this thread is handling a request of the code under test. */
  public static Optional<RequestReads> findCurrentReads() {
    return CURRENT_READS.isBound() ? Optional.of(CURRENT_READS.get()) : Optional.empty();
  }

  /** Called by the client, before it sends {@code request}. */
  synchronized void expectRequest(Message request, TracedCall call) {
    pendingCallsByHash.computeIfAbsent(request.hashCode(), _ -> new ArrayDeque<>(1)).add(call);
  }

  /**
   * Called by the server. Runs {@code handler}, and counts its reads if the request is expected.
   */
  <T> T handleRequest(Message request, IOSupplier<T> handler) throws IOException {
    RequestReads reads = claimRequest(request).orElse(null);
    if (reads == null) {
      return handler.get();
    }
    var start = HdfsTraffic.ofCurrentThread();
    try {
      return ScopedValue.where(CURRENT_READS, reads).call(handler::get);
    } finally {
      trace.addStorageUsage(
          StorageUsage.ofReads(
              reads.storeFilesTouched,
              reads.blocksRead,
              reads.cacheHits,
              start.measureIncrease().bytesRead()),
          reads.blockCountsByFile);
    }
  }

  private synchronized Optional<RequestReads> claimRequest(Message request) {
    Queue<TracedCall> calls = pendingCallsByHash.get(request.hashCode());
    if (calls == null) {
      return Optional.empty();
    }
    TracedCall call = calls.remove();
    if (calls.isEmpty()) {
      pendingCallsByHash.remove(request.hashCode());
    }
    return Optional.of(
        new RequestReads(
            openFilesByCall.computeIfAbsent(call, _ -> ConcurrentHashMap.newKeySet())));
  }
}
