package hbaselabs.worker.allowlist;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.AccessFlags;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Resolves classes and members from class files, and loads none. Names are binary names. */
final class ClassHierarchy {
  /** A member, in the class that declares it. */
  record Declaration(String className, AccessFlags flags) {}

  private final Map<String, ClassModel> compiledClasses;
  private final Map<String, Optional<ClassModel>> libraryClasses = new HashMap<>();

  /**
   * The worker's class path takes precedence over {@code compiledClasses}, as it does at run time.
   */
  ClassHierarchy(Map<String, ClassModel> compiledClasses) {
    this.compiledClasses = compiledClasses;
  }

  static String getName(ClassEntry entry) {
    return entry.asInternalName().replace('/', '.');
  }

  Optional<ClassModel> findLibraryClass(String name) {
    return libraryClasses.computeIfAbsent(name, ClassHierarchy::readLibraryClass);
  }

  private static Optional<ClassModel> readLibraryClass(String name) {
    try (InputStream in =
        ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
      return in == null ? Optional.empty() : Optional.of(ClassFile.of().parse(in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<ClassModel> findClass(String name) {
    return findLibraryClass(name).or(() -> Optional.ofNullable(compiledClasses.get(name)));
  }

  /**
   * Returns the class, its superclasses, and then their interfaces: the JVM's order for methods.
   */
  private List<ClassModel> listSupertypes(String name) {
    List<ClassModel> types = new ArrayList<>();
    Optional<ClassModel> type = findClass(name.startsWith("[") ? "java.lang.Object" : name);
    while (type.isPresent() && !types.contains(type.get())) {
      types.add(type.get());
      type = type.get().superclass().map(ClassHierarchy::getName).flatMap(this::findClass);
    }
    for (int index = 0; index < types.size(); index++) {
      for (ClassEntry entry : types.get(index).interfaces()) {
        findClass(getName(entry)).filter(model -> !types.contains(model)).ifPresent(types::add);
      }
    }
    return types;
  }

  boolean isThrowable(String name) {
    return listSupertypes(name).stream()
        .anyMatch(type -> getName(type.thisClass()).equals("java.lang.Throwable"));
  }

  /** Returns the declaration that the reference resolves to, and then those that it overrides. */
  List<Declaration> findDeclarations(MemberRefEntry member) {
    String name = member.name().stringValue();
    String descriptor = member.type().stringValue();
    return listSupertypes(getName(member.owner())).stream()
        .limit(name.equals("<init>") ? 1 : Long.MAX_VALUE)
        .flatMap(type ->
            findFlags(type, name, descriptor)
                .map(flags -> new Declaration(getName(type.thisClass()), flags)))
        .toList();
  }

  private static Stream<AccessFlags> findFlags(ClassModel type, String name, String descriptor) {
    return Stream.concat(
        type.methods().stream()
            .filter(method ->
                method.methodName().equalsString(name)
                    && method.methodType().equalsString(descriptor))
            .map(method -> method.flags()),
        type.fields().stream()
            .filter(field ->
                field.fieldName().equalsString(name) && field.fieldType().equalsString(descriptor))
            .map(field -> field.flags()));
  }
}
