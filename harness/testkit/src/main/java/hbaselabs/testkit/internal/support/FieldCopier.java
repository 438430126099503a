package hbaselabs.testkit.internal.support;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Makes one object a shallow copy of another. */
public final class FieldCopier {
  private static final ClassValue<List<Field>> INSTANCE_FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return FieldUtils.getAllFieldsList(type).stream()
              .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
              .toList();
        }
      };

  private FieldCopier() {}

  /** Copies each accessible instance field that {@code type} declares or inherits. */
  public static void copy(Class<?> type, Object source, Object target) {
    try {
      for (Field field : INSTANCE_FIELDS.get(type)) {
        field.set(target, field.get(source));
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("Cannot copy the fields of " + type.getName(), e);
    }
  }
}
