package hbaselabs.testkit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.ClassOrdererContext;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

/**
 * Orders tasks by number and their tests as in the source, so that the first failure is the
 * simplest.
 */
final class TaskOrder implements ClassOrderer, MethodOrderer {

  @Override
  public void orderClasses(ClassOrdererContext context) {
    context
        .getClassDescriptors()
        .sort(
            Comparator.comparingInt(
                type -> type.findAnnotation(Task.class).map(Task::number).orElse(0)));
  }

  @Override
  public void orderMethods(MethodOrdererContext context) {
    List<String> methodNames = readMethodNames(context.getTestClass());
    context
        .getMethodDescriptors()
        .sort(Comparator.comparingInt(method -> methodNames.indexOf(method.getMethod().getName())));
  }

  /** Reflection returns methods in no defined order; the class file has them in source order. */
  private static List<String> readMethodNames(Class<?> type) {
    String file = "/" + type.getName().replace('.', '/') + ".class";
    try (InputStream in = Objects.requireNonNull(type.getResourceAsStream(file))) {
      return ClassFile.of().parse(in.readAllBytes()).methods().stream()
          .map(method -> method.methodName().stringValue())
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
