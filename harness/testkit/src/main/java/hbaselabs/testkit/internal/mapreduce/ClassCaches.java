package hbaselabs.testkit.internal.mapreduce;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.util.ReflectionUtils;

/** Hadoop's static caches of classes, which would retain every attempt's class loader. */
final class ClassCaches {
  private ClassCaches() {}

  /** Evicts the classes whose loader the running test does not use. */
  static void evictUnusedLoaders() {
    Set<ClassLoader> usedLoaders =
        Stream.iterate(
                Thread.currentThread().getContextClassLoader(),
                Objects::nonNull,
                ClassLoader::getParent)
            .collect(Collectors.toSet());
    for (Map<?, ?> cache :
        List.of(
            readCache(ReflectionUtils.class, "CONSTRUCTOR_CACHE"),
            readCache(WritableComparator.class, "comparators"))) {
      cache
          .keySet()
          .removeIf(key ->
              key instanceof Class<?> type
                  && type.getClassLoader() != null
                  && !usedLoaders.contains(type.getClassLoader()));
    }
  }

  private static Map<?, ?> readCache(Class<?> owner, String field) {
    try {
      return (Map<?, ?>) FieldUtils.readDeclaredStaticField(owner, field, true);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
