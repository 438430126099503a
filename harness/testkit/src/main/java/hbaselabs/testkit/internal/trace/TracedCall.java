package hbaselabs.testkit.internal.trace;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.client.Operation;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MultiRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.MutateRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.RegionAction;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;
import org.jspecify.annotations.Nullable;

/** One request of the code under test. A scan is one call, with all its RPCs in all its regions. */
public final class TracedCall {
  /** Also bounds the number of small calls in a trace. */
  private static final int MIN_WEIGHT = 1_000;

  private final String rpcName;
  private final Message request;
  private final List<Cell> requestCells;
  private final @Nullable CallSite site;
  private final SequencedMap<RegionName, RegionUsage> usageByRegion = new LinkedHashMap<>();
  private final List<Message> laterRegionRequests = new ArrayList<>();
  private Usage usage = Usage.ZERO;
  private @Nullable Throwable error;
  private @Nullable List<Operation> operations;

  /** {@code requestCells} are the cells that a batch sends beside its {@code request}. */
  public TracedCall(
      String rpcName, Message request, List<Cell> requestCells, @Nullable CallSite site) {
    this.rpcName = rpcName;
    this.request = request instanceof MultiRequest batch ? Requests.truncateBatch(batch) : request;
    this.requestCells =
        List.copyOf(
            requestCells.subList(
                0, Math.min(requestCells.size(), Requests.countCells(this.request))));
    this.site = site;
  }

  /** Returns a name such as {@code Scan}, {@code Multi} or {@code CreateTable}. */
  public String getRpcName() {
    return rpcName;
  }

  /** Returns the first RPC's request. A batch keeps only its first actions. */
  public Message getRequest() {
    return request;
  }

  /** Returns empty where Hadoop made the call, as a job's input format does. */
  public Optional<CallSite> getSite() {
    return Optional.ofNullable(site);
  }

  /** Returns the request's Scan, Gets and Mutations. An administrative call has none. */
  public synchronized List<Operation> getOperations() {
    if (operations == null) {
      operations = Requests.parseOperations(request, requestCells);
    }
    return operations;
  }

  /** Returns a scan as each of its regions received it. Empty for any other call. */
  public synchronized List<Scan> getScansByRegion() {
    return Stream.concat(
            getOperations().stream(),
            laterRegionRequests.stream()
                .flatMap(later -> Requests.parseOperations(later, List.of()).stream()))
        .filter(Scan.class::isInstance)
        .map(Scan.class::cast)
        .toList();
  }

  /** Records the request with which this scan continues in its next region. */
  public synchronized void addRegionRequest(Message scanRequest) {
    laterRegionRequests.add(scanRequest);
  }

  /** Whether this is a {@code checkAndMutate}. */
  public boolean isConditional() {
    return switch (request) {
      case MutateRequest mutate -> mutate.hasCondition();
      case MultiRequest batch ->
          batch.getRegionActionList().stream().anyMatch(RegionAction::hasCondition);
      default -> false;
    };
  }

  public synchronized Usage getUsage() {
    return usage;
  }

  /** Returns the regions in the order in which the call reached them. */
  public synchronized SequencedMap<RegionName, RegionUsage> getUsageByRegion() {
    return new LinkedHashMap<>(usageByRegion);
  }

  /** Returns the exception of the call's last RPC. A retry that succeeds clears it. */
  public synchronized Optional<Throwable> getError() {
    return Optional.ofNullable(error);
  }

  synchronized void addUsage(Usage added, Map<RegionName, RegionUsage> addedByRegion) {
    usage = usage.plus(added);
    addedByRegion.forEach((region, share) -> usageByRegion.merge(region, share, RegionUsage::plus));
  }

  public synchronized void setError(@Nullable Throwable error) {
    this.error = error;
  }

  /** Returns roughly the bytes that this call retains. */
  long getWeight() {
    return MIN_WEIGHT
        + request.getSerializedSize()
        + requestCells.stream().mapToLong(Cell::heapSize).sum();
  }
}
