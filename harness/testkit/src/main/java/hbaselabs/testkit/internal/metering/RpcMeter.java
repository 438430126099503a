package hbaselabs.testkit.internal.metering;

import hbaselabs.testkit.internal.trace.CallSite;
import hbaselabs.testkit.internal.trace.RegionName;
import hbaselabs.testkit.internal.trace.RegionUsage;
import hbaselabs.testkit.internal.trace.Trace;
import hbaselabs.testkit.internal.trace.TracedCall;
import hbaselabs.testkit.internal.trace.Usage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellScanner;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.metrics.ServerSideScanMetrics;
import org.apache.hadoop.hbase.ipc.HBaseRpcController;
import org.apache.hadoop.hbase.shaded.protobuf.ResponseConverter;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MultiRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MultiResponse;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.ScanRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.ScanResponse;
import org.apache.hbase.thirdparty.com.google.protobuf.Empty;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;
import org.apache.hbase.thirdparty.com.google.protobuf.RpcController;
import org.jspecify.annotations.Nullable;

/** Traces one test's RPCs from their requests and responses alone, so it works on any cluster. */
public final class RpcMeter {
  private final Trace trace = new Trace();
  private final OpenScans openScans = new OpenScans();
  private volatile @Nullable Thread testThread;
  private volatile @Nullable String lastServerError;
  private volatile boolean read;
  private volatile boolean countsMetaReads;

  /**
   * An RPC in flight. Its request may ask for more metrics than the original did.
   *
   * @param call null for the client library's own lookups in {@code hbase:meta}
   * @param region null unless the RPC reads or writes exactly one region of a user's table
   */
  record Rpc(Message request, @Nullable TracedCall call, @Nullable RegionName region) {}

  RpcMeter() {}

  public Trace getTrace() {
    return trace;
  }

  /** Returns the trace's totals, for a test that relies on them. */
  public Trace.Totals readTotals() {
    read = true;
    return trace.getTotals();
  }

  /** The client sends a batch from its own threads, while {@code thread} waits at the call. */
  public void setTestThread(Thread thread) {
    testThread = thread;
  }

  /** From now on, traces reads of {@code hbase:meta} like those of any other table. */
  public void countMetaReads() {
    countsMetaReads = true;
  }

  /** Returns the first line of the last RPC's exception, if it failed. */
  public Optional<String> getLastServerError() {
    return Optional.ofNullable(lastServerError);
  }

  boolean hasBeenRead() {
    return read;
  }

  Rpc recordRequest(String rpcName, Message request, @Nullable RpcController controller) {
    if (request instanceof ScanRequest scan && scan.hasScannerId()) {
      return continueScan(scan);
    }
    Map<RegionName, RegionUsage> usageByRegion = Actions.countByRegion(request);
    CallSite site = findCallSite();
    if (usageByRegion.isEmpty()) {
      var call = new TracedCall(rpcName, request, List.of(), site);
      trace.addAdminCall(call);
      return new Rpc(request, call, null);
    }
    if (!countsMetaReads && usageByRegion.keySet().stream().allMatch(RegionName::isSystemRegion)) {
      return recordLookup(request, site);
    }
    RegionName region = usageByRegion.keySet().iterator().next();
    TracedCall call =
        request instanceof ScanRequest scan
            ? openScans.takeContinuedScan(scan, region).orElse(null)
            : null;
    if (call == null) {
      call = new TracedCall(rpcName, request, peekCells(controller), site);
      trace.addCall(call);
    } else {
      call.addRegionRequest(request);
    }
    trace.addUsage(call, Actions.measure(request), usageByRegion);
    return new Rpc(requestMetrics(request), call, request instanceof MultiRequest ? null : region);
  }

  /** Admin answers some calls, such as {@code tableExists}, from {@code hbase:meta}. */
  private Rpc recordLookup(Message request, @Nullable CallSite site) {
    if (site == null || !site.isAdminCall()) {
      return new Rpc(request, null, null);
    }
    var call = new TracedCall("MetaLookup", Empty.getDefaultInstance(), List.of(), site);
    trace.addCall(call);
    return new Rpc(request, call, null);
  }

  private Rpc continueScan(ScanRequest request) {
    OpenScans.Position position = openScans.findByScannerId(request.getScannerId()).orElse(null);
    if (position == null || (request.getCloseScanner() && request.getNumberOfRows() == 0)) {
      openScans.onClosed(request.getScannerId());
      return new Rpc(request, null, null);
    }
    trace.addUsage(position.call(), Actions.measure(request), Map.of());
    return new Rpc(requestMetrics(request), position.call(), position.region());
  }

  private static Message requestMetrics(Message request) {
    return request instanceof ScanRequest scan
        ? scan.toBuilder().setTrackScanMetrics(true).build()
        : request;
  }

  private @Nullable CallSite findCallSite() {
    return CallSite.find(new Throwable().getStackTrace())
        .or(() ->
            Optional.ofNullable(testThread)
                .filter(thread -> !thread.equals(Thread.currentThread()))
                .flatMap(thread -> CallSite.find(thread.getStackTrace()))
                // A driver that waits for its job does not make the tasks' calls.
                .filter(site -> !site.apiMethod().isEmpty()))
        .orElse(null);
  }

  void recordResponse(Rpc rpc, Message response, @Nullable RpcController controller) {
    lastServerError = null;
    TracedCall call = rpc.call();
    if (call == null) {
      return;
    }
    call.setError(Actions.findError(response).orElse(null));
    RegionName region = rpc.region();
    if (rpc.request() instanceof MultiRequest batch && response instanceof MultiResponse results) {
      trace.addUsage(
          call,
          Usage.ofResponse(0, peekCells(controller), List.of()),
          Actions.countResultsByRegion(batch, results));
    } else if (region != null) {
      Usage usage;
      if (response instanceof ScanResponse scan) {
        openScans.onResponse(new OpenScans.Position(call, region), scan);
        long rowsScanned =
            ResponseConverter.getScanMetrics(scan)
                .getOrDefault(ServerSideScanMetrics.COUNT_OF_ROWS_SCANNED_KEY_METRIC_NAME, 0L);
        usage = Usage.ofResponse(rowsScanned, peekCells(controller), scan.getCellsPerResultList());
      } else {
        usage = Usage.ofResponse(0, peekCells(controller), List.of());
      }
      trace.addUsage(
          call, usage, Map.of(region, new RegionUsage(usage.rowsRead(), usage.rowsReturned(), 0)));
    }
  }

  void recordError(Rpc rpc, Throwable error) {
    lastServerError = ExceptionUtils.getRootCauseMessage(error).lines().findFirst().orElse(null);
    TracedCall call = rpc.call();
    if (call != null) {
      call.setError(ExceptionUtils.getRootCause(error));
    }
  }

  /** Cells travel beside a message in a scanner that can be read once, so this replaces it. */
  private static List<Cell> peekCells(@Nullable RpcController controller) {
    List<Cell> cells = new ArrayList<>();
    if (controller instanceof HBaseRpcController carrier && carrier.cellScanner() != null) {
      CellScanner scanner = carrier.cellScanner();
      try {
        while (scanner.advance()) {
          cells.add(scanner.current());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      carrier.setCellScanner(CellUtil.createCellScanner(cells.iterator()));
    }
    return cells;
  }
}
