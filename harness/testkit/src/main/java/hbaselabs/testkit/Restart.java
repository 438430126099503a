package hbaselabs.testkit;

import hbaselabs.testkit.internal.support.ChildFirstClassLoader;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.hbase.client.Connection;

/**
 * Reloads the student's classes, as a new process would, so that no static field keeps its value.
 * Only the given interface, its superinterfaces and their nested types stay shared with the test.
 */
public final class Restart {
  private Restart() {}

  /** Instantiates a reloaded {@code answer} in the sandbox, and resets the sandbox's cost. */
  public static <T> T of(Class<T> contract, Class<? extends T> answer, Sandbox hbase)
      throws IOException {
    hbase.resetCost();
    return of(contract, answer, hbase.connection(), hbase.namespace());
  }

  /** Instantiates a reloaded {@code answer}, whose constructor takes the last two arguments. */
  public static <T> T of(
      Class<T> contract, Class<? extends T> answer, Connection connection, String namespace) {
    List<String> sharedTypes =
        Stream.concat(Stream.of(contract.getNestHost()), Stream.of(contract.getInterfaces()))
            .map(Class::getName)
            .toList();
    var loader =
        new ChildFirstClassLoader(
            List.of(ChildFirstClassLoader.getCodeLocation(answer)),
            answer.getClassLoader(),
            name -> !sharedTypes.contains(StringUtils.substringBefore(name, '$')));
    try {
      return contract.cast(
          loader
              .loadClass(answer.getName())
              .getConstructor(Connection.class, String.class)
              .newInstance(connection, namespace));
    } catch (InvocationTargetException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(
          answer.getSimpleName() + " must keep its public constructor (Connection, String).", e);
    }
  }
}
