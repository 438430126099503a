package hbaselabs.testkit.servers;

import hbaselabs.testkit.internal.support.ClientProxy;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableBuilder;
import org.jspecify.annotations.Nullable;

/** Intercepts the calls of the code under test to a real client object, to record or delay them. */
public final class Spy {
  /** Decides what happens to each call. */
  public interface Interceptor {
    @Nullable Object intercept(Call call) throws Throwable;
  }

  /** An intercepted call that has not been made yet. */
  public static final class Call {
    private final Class<?> type;
    private final Object spy;
    private final Object target;
    private final Method method;
    private final Object[] arguments;

    private Call(Class<?> type, Object spy, Object target, Method method, Object[] arguments) {
      this.type = type;
      this.spy = spy;
      this.target = target;
      this.method = method;
      this.arguments = arguments;
    }

    public String name() {
      return method.getName();
    }

    public Class<?> returnType() {
      return method.getReturnType();
    }

    public Object argument(int index) {
      return arguments[index];
    }

    /** Changes each argument before the call is made. */
    public Call replacingArguments(UnaryOperator<Object> change) {
      Arrays.setAll(arguments, index -> change.apply(arguments[index]));
      return this;
    }

    /** Makes the call on the real object. */
    public @Nullable Object proceed() throws Throwable {
      return ClientProxy.invoke(target, method, arguments);
    }

    /** Runs an interface's default method, so that the calls that it makes are intercepted too. */
    public @Nullable Object expand() throws Throwable {
      return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
          .unreflectSpecial(type.getMethod(name(), method.getParameterTypes()), type)
          .asFixedArity()
          .bindTo(spy)
          .invokeWithArguments(arguments);
    }
  }

  private Spy() {}

  /**
   * Returns a connection that applies {@code wrap} to each Table, from {@code getTable} or a
   * TableBuilder.
   */
  public static Connection onTables(Connection connection, UnaryOperator<Table> wrap) {
    return on(Connection.class, connection, createTableWrapper(wrap));
  }

  private static Interceptor createTableWrapper(UnaryOperator<Table> wrap) {
    return call ->
        switch (call.proceed()) {
          case Table table -> wrap.apply(table);
          case TableBuilder builder -> on(TableBuilder.class, builder, createTableWrapper(wrap));
          case null -> null;
          case Object other -> other;
        };
  }

  /** Wraps {@code target}, which implements the interface {@code type}. */
  @SuppressWarnings("unchecked") // The proxy has the interface, and T only adds type arguments.
  public static <T> T on(Class<? super T> type, T target, Interceptor interceptor) {
    return (T)
        ClientProxy.create(
            type,
            target,
            (spy, method, arguments) ->
                interceptor.intercept(
                    new Call(
                        type, spy, target, method, arguments == null ? new Object[0] : arguments)));
  }
}
