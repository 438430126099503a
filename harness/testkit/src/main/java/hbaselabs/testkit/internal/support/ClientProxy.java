package hbaselabs.testkit.internal.support;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Wraps a client object so that an interceptor sees each call. */
public final class ClientProxy {
  private static final Map<Class<?>, SubclassProxyFactory> FACTORIES = new ConcurrentHashMap<>();

  private ClientProxy() {}

  /**
   * Returns a proxy of {@code target} that passes each call to {@code handler}. Where the target's
   * class is a public one of HBase, the proxy extends it, so that a cast such as {@code (HTable)
   * table} works.
   */
  public static <T> T create(Class<T> type, Object target, InvocationHandler handler) {
    Class<?> targetClass = target.getClass();
    Class<?> superclass =
        targetClass.getName().endsWith(SubclassProxyFactory.CLASS_NAME_SUFFIX)
            ? Objects.requireNonNull(targetClass.getSuperclass())
            : targetClass;
    int modifiers = superclass.getModifiers();
    boolean extensible =
        superclass.getName().startsWith("org.apache.hadoop.hbase.")
            && Modifier.isPublic(modifiers)
            && !Modifier.isFinal(modifiers);
    return extensible
        ? type.cast(
            FACTORIES
                .computeIfAbsent(superclass, SubclassProxyFactory::new)
                .createProxy(target, handler))
        : ofInterface(type, handler);
  }

  /**
   * Returns an implementation of the interface {@code type} that passes each call to {@code
   * handler}.
   */
  public static <T> T ofInterface(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  /** Calls {@code method} on {@code target}, and rethrows its exception unwrapped. */
  public static @Nullable Object invoke(Object target, Method method, Object @Nullable [] arguments)
      throws Throwable {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNullElse(e.getCause(), e);
    }
  }
}
