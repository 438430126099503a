package hbaselabs.testkit.servers;

import hbaselabs.testkit.internal.cluster.Configurations;
import hbaselabs.testkit.internal.cluster.SharedCluster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.DoNotRetryIOException;
import org.apache.hadoop.hbase.exceptions.DeserializationException;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.FilterBase;
import org.apache.hadoop.hbase.util.CoprocessorClassLoader;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Sends a custom filter to the server together with the path of its jar. HBase itself looks a
 * filter up by class name and caches the first class that it finds, which would be an earlier
 * attempt's.
 *
 * <p>The filter is serialized as usual, by its own {@code toByteArray} and {@code parseFrom}, and
 * receives every call that the server makes.
 */
public final class HostedFilter extends FilterBase {
  private final String jar;
  private final String className;
  private final byte[] serialized;
  private @Nullable Filter delegate;

  private interface FilterFunction<T> {
    T apply(Filter delegate) throws IOException;
  }

  private interface FilterAction {
    void accept(Filter delegate) throws IOException;
  }

  private HostedFilter(String jar, String className, byte[] serialized) {
    this.jar = jar;
    this.className = className;
    this.serialized = serialized;
  }

  static Filter of(String jar, Filter filter) {
    try {
      return new HostedFilter(jar, filter.getClass().getName(), filter.toByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public byte[] toByteArray() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(bytes)) {
      out.writeUTF(jar);
      out.writeUTF(className);
      out.write(serialized);
    }
    return bytes.toByteArray();
  }

  /** Called by HBase. */
  public static HostedFilter parseFrom(byte[] bytes) throws DeserializationException {
    try (var in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      return new HostedFilter(in.readUTF(), in.readUTF(), in.readAllBytes());
    } catch (IOException e) {
      throw new DeserializationException(e);
    }
  }

  @Override
  public void reset() throws IOException {
    runOnDelegate(Filter::reset);
  }

  @Override
  public boolean filterAllRemaining() throws IOException {
    return callDelegate(Filter::filterAllRemaining);
  }

  @Override
  public boolean filterRowKey(Cell cell) throws IOException {
    return callDelegate(filter -> filter.filterRowKey(cell));
  }

  @Override
  public ReturnCode filterCell(Cell cell) throws IOException {
    return callDelegate(filter -> filter.filterCell(cell));
  }

  @Override
  public Cell transformCell(Cell cell) throws IOException {
    return callDelegate(filter -> filter.transformCell(cell));
  }

  @Override
  public void filterRowCells(List<Cell> cells) throws IOException {
    runOnDelegate(filter -> filter.filterRowCells(cells));
  }

  @Override
  public boolean filterRow() throws IOException {
    return callDelegate(Filter::filterRow);
  }

  @Override
  public boolean hasFilterRow() {
    try {
      return callDelegate(Filter::hasFilterRow);
    } catch (IOException _) {
      // It is logged. An unchecked exception here would make the client retry.
      return false;
    }
  }

  @Override
  public Cell getNextCellHint(Cell cell) throws IOException {
    return callDelegate(filter -> filter.getNextCellHint(cell));
  }

  @Override
  public boolean isFamilyEssential(byte[] family) throws IOException {
    return callDelegate(filter -> filter.isFamilyEssential(family));
  }

  private void runOnDelegate(FilterAction action) throws IOException {
    var _ =
        callDelegate(filter -> {
          action.accept(filter);
          return true;
        });
  }

  private <T> T callDelegate(FilterFunction<T> function) throws IOException {
    try {
      return function.apply(getDelegate());
    } catch (InvocationTargetException e) {
      throw logAndWrap(Objects.requireNonNullElse(e.getCause(), e));
    } catch (ReflectiveOperationException | IOException | RuntimeException | Error e) {
      throw logAndWrap(e);
    }
  }

  /** The testkit finds the filter's exception in the log. */
  private IOException logAndWrap(Throwable error) {
    LoggerFactory.getLogger(HostedFilter.class).error("The filter {} threw", className, error);
    return new DoNotRetryIOException(error);
  }

  /**
   * Created on first use, since the RPC meter also parses each scan, and must not run the delegate.
   */
  private Filter getDelegate() throws IOException, ReflectiveOperationException {
    if (delegate == null) {
      ClassLoader loader =
          CoprocessorClassLoader.getClassLoader(
              new Path(jar),
              HostedFilter.class.getClassLoader(),
              "filter",
              Configurations.createForServer(SharedCluster.get().createClientConfiguration()));
      delegate =
          (Filter)
              loader
                  .loadClass(className)
                  .getMethod("parseFrom", byte[].class)
                  .invoke(null, serialized);
      delegate.setReversed(isReversed());
    }
    return delegate;
  }
}
