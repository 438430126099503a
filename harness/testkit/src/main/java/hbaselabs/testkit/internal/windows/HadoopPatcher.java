package hbaselabs.testkit.internal.windows;

import hbaselabs.testkit.internal.process.Platform;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * Defines Hadoop's classes before their class loader does, with some methods redirected to {@link
 * HadoopReplacements}. That needs no agent and no JVM flag, so it also works from an IDE.
 */
public final class HadoopPatcher {
  /** A class precedes any whose definition would load it. */
  static final List<Patch> PATCHES =
      List.of(
          new Patch("util.NativeCodeLoader", "Progressable", HadoopReplacements.NativeCode.class),
          new Patch("fs.FileUtil", "Seekable", HadoopReplacements.FileUtilities.class),
          new Patch("fs.HardLink", "Seekable", HadoopReplacements.HardLinks.class),
          new Patch(
              "fs.RawLocalFileSystem$DeprecatedRawLocalFileStatus",
              "Seekable",
              HadoopReplacements.LocalFileStatus.class),
          new Patch("fs.RawLocalFileSystem", "Seekable", HadoopReplacements.LocalFiles.class),
          new Patch(
              "hdfs.server.datanode.FileIoProvider",
              "ReplicaAlreadyExistsException",
              HadoopReplacements.BlockFiles.class));

  private static boolean applied;

  /**
   * The methods of one class that are redirected.
   *
   * @param className below {@code org.apache.hadoop}
   * @param siblingName a small class of the same package, through which to define the patched one
   * @param replacements has a public static method for each, with the same name, parameters and
   *     return type. It does not receive {@code this}
   */
  record Patch(String className, String siblingName, Class<?> replacements) {
    String getQualifiedName() {
      return "org.apache.hadoop." + className;
    }
  }

  private HadoopPatcher() {}

  /** Does nothing except on Windows. Call it before any use of Hadoop. */
  public static synchronized void applyOnWindows() {
    if (!Platform.IS_WINDOWS || applied) {
      return;
    }
    for (Patch patch : PATCHES) {
      String name = patch.getQualifiedName();
      try {
        Class<?> sibling =
            Class.forName(
                name.substring(0, name.lastIndexOf('.') + 1) + patch.siblingName(),
                false,
                HadoopPatcher.class.getClassLoader());
        MethodHandles.privateLookupIn(sibling, MethodHandles.lookup())
            .defineClass(transformClass(patch));
      } catch (IOException | ReflectiveOperationException | LinkageError e) {
        throw new IllegalStateException(
            "%s could not be adapted to Windows. Either this version of Hadoop differs, or code used Hadoop before the testkit started: %s"
                .formatted(name, e),
            e);
      }
    }
    applied = true;
  }

  /** Throws unless Hadoop's class has every method that {@code patch} replaces. */
  static byte[] transformClass(Patch patch) throws IOException, NoSuchMethodException {
    String resource = "/" + patch.getQualifiedName().replace('.', '/') + ".class";
    ClassModel model = ClassFile.of().parse(IOUtils.resourceToByteArray(resource));
    Set<String> unmatched =
        Stream.of(patch.replacements().getDeclaredMethods())
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .map(HadoopPatcher::formatSignature)
            .collect(Collectors.toCollection(TreeSet::new));
    byte[] patched =
        ClassFile.of()
            .transformClass(
                model,
                (builder, element) -> {
                  if (element instanceof MethodModel method
                      && unmatched.remove(
                          method.methodName().stringValue() + method.methodType().stringValue())) {
                    builder.withMethodBody(
                        method.methodName(),
                        method.methodType(),
                        method.flags().flagsMask(),
                        code -> writeRedirect(code, method, patch.replacements()));
                  } else {
                    builder.with(element);
                  }
                });
    if (!unmatched.isEmpty()) {
      throw new NoSuchMethodException(String.join(", ", unmatched));
    }
    return patched;
  }

  private static String formatSignature(Method method) {
    return method.getName()
        + MethodType.methodType(method.getReturnType(), method.getParameterTypes())
            .descriptorString();
  }

  private static void writeRedirect(CodeBuilder code, MethodModel method, Class<?> replacements) {
    MethodTypeDesc type = method.methodTypeSymbol();
    for (int index = 0; index < type.parameterCount(); index++) {
      code.loadLocal(TypeKind.from(type.parameterType(index)), code.parameterSlot(index));
    }
    code.invokestatic(ClassDesc.of(replacements.getName()), method.methodName().stringValue(), type)
        .return_(TypeKind.from(type.returnType()));
  }
}
