package hbaselabs.testkit.internal.hive;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.instruction.ConstantInstruction;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loads Hive, which requires a URLClassLoader, and patches its one class that fails on current
 * Java: it reads fields of {@code ArrayList.SubList} by their Java 8 names (HIVE-22097).
 */
final class HiveClassLoader extends URLClassLoader {
  private static final String PATCHED_CLASS =
      "org.apache.hadoop.hive.ql.exec.SerializationUtilities$ArrayListSubListSerializer";
  private static final Map<String, String> RENAMED_FIELDS =
      Map.of("parent", "root", "parentOffset", "offset");

  /** Hive parses these many times for each statement, and a session has the cluster's values. */
  private static final Set<String> HIDDEN_RESOURCES =
      Set.of("hdfs-default.xml", "yarn-default.xml");

  static {
    registerAsParallelCapable();
  }

  HiveClassLoader(List<URL> jars) {
    super("hive", jars.toArray(URL[]::new), HiveClassLoader.class.getClassLoader());
  }

  @Override
  public @Nullable URL getResource(String name) {
    return HIDDEN_RESOURCES.contains(name) ? null : super.getResource(name);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!name.equals(PATCHED_CLASS)) {
      return super.findClass(name);
    }
    try (InputStream original = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (original == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] patched = renameFields(original.readAllBytes());
      return defineClass(name, patched, 0, patched.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  private static byte[] renameFields(byte[] original) {
    var classFile = ClassFile.of();
    return classFile.transformClass(
        classFile.parse(original),
        ClassTransform.transformingMethodBodies((code, element) -> {
          if (element instanceof ConstantInstruction constant
              && constant.constantValue() instanceof String field) {
            code.ldc(RENAMED_FIELDS.getOrDefault(field, field));
          } else {
            code.with(element);
          }
        }));
  }
}
