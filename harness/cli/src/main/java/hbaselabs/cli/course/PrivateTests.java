package hbaselabs.cli.course;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.SourceTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/**
 * The tests in {@code solutions/LAB/src/test}. Each class adds checks to the task whose number is
 * in its {@code @Task}.
 *
 * @param declarations one for each test class, in the order of their paths
 */
public record PrivateTests(SourceTree sources, List<TaskDeclaration> declarations) {
  public static final PrivateTests NONE =
      new PrivateTests(new SourceTree(new TreeMap<>()), List.of());

  private static final Pattern TEST_ANNOTATION =
      Pattern.compile("(.*\\.)?(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)");

  /** Throws a {@link CommandException}, with the line, for a test that could not run as written. */
  static PrivateTests read(Lab lab) {
    Path directory = lab.getPrivateTestDirectory();
    SourceTree sources = SourceTree.read(directory);
    if (sources.files().isEmpty()) {
      return NONE;
    }
    for (String path : sources.files().keySet()) {
      if (path.endsWith(".java") && !path.startsWith("java/")) {
        throw new CommandException(
            "%s would never run. Move it to its package's directory under %s."
                .formatted(
                    DisplayText.formatPath(directory.resolve(path)),
                    DisplayText.formatPath(directory.resolve("java"))));
      }
    }
    Map<String, Path> filesByType = findExistingTypes(lab);
    List<TaskDeclaration> declarations = new ArrayList<>();
    for (TestSource source : TestSource.parseAll(directory, sources)) {
      checkSyntax(source);
      checkNames(source, filesByType);
      Optional<TaskDeclaration> declaration = TaskAnnotationReader.readTask(source);
      declaration.ifPresentOrElse(
          task -> checkTask(lab, source, task), () -> checkHasNoTests(source));
      declaration.ifPresent(declarations::add);
    }
    return new PrivateTests(sources, List.copyOf(declarations));
  }

  public boolean isEmpty() {
    return declarations.isEmpty();
  }

  /** Returns the classes that add checks to {@code task}. */
  public List<TaskDeclaration> getDeclarations(Task task) {
    return declarations.stream()
        .filter(declaration -> declaration.number() == task.number())
        .toList();
  }

  private static Map<String, Path> findExistingTypes(Lab lab) {
    Map<String, Path> filesByType = new HashMap<>();
    var snapshot = LabSnapshot.read(lab, lab.getPrivateTestDirectory().resolveSibling("main"));
    snapshot
        .getDeclaredTypes()
        .forEach((file, types) ->
            types.forEach(type -> filesByType.put(type, snapshot.getOriginalPath(file))));
    return filesByType;
  }

  private static void checkSyntax(TestSource source) {
    source
        .syntaxError()
        .ifPresent(error -> {
          throw source.createError(
              error.getLineNumber(),
              "this private test does not compile: " + error.getMessage(Locale.ROOT));
        });
  }

  private static void checkNames(TestSource source, Map<String, Path> filesByType) {
    String packageName = Objects.toString(source.unit().getPackageName(), "");
    String prefix = packageName.isEmpty() ? "" : packageName + ".";
    String expectedDirectory = "java/" + prefix.replace('.', '/');
    for (ClassTree type : JavaParser.listTopLevelTypes(source.unit())) {
      if (!source.relativePath().replaceFirst("[^/]*$", "").equals(expectedDirectory)) {
        throw source.createError(
            source.getLine(type),
            "a class of the package '%s' belongs in src/test/%s."
                .formatted(packageName, expectedDirectory));
      }
      Path otherFile = filesByType.get(prefix + type.getSimpleName());
      if (otherFile != null) {
        throw source.createError(
            source.getLine(type),
            "%s already has a class named %s. Rename this private class: it cannot replace that one."
                .formatted(DisplayText.formatPath(otherFile), type.getSimpleName()));
      }
    }
  }

  private static void checkTask(Lab lab, TestSource source, TaskDeclaration declaration) {
    Task task =
        lab.findTask(declaration.number())
            .orElseThrow(() ->
                source.createError(
                    declaration.line(),
                    "@Task number = %d names no task of %s. A private test adds checks to a task that has a public test."
                        .formatted(declaration.number(), lab.id())));
    if (declaration.points() != 0 && declaration.points() != task.points()) {
      throw source.createError(
          declaration.line(),
          "@Task points = %d differs from the %d of task %s. A private test adds checks, and no points."
              .formatted(declaration.points(), task.points(), task.id()));
    }
  }

  /** A class without {@code @Task} is a helper, or a supertype of tests. */
  private static void checkHasNoTests(TestSource source) {
    boolean isSupertype =
        JavaParser.listTopLevelTypes(source.unit()).stream()
            .anyMatch(type ->
                type.getKind() == Tree.Kind.INTERFACE
                    || type.getModifiers().getFlags().contains(Modifier.ABSTRACT));
    source.annotations().stream()
        .filter(annotation ->
            !isSupertype
                && TEST_ANNOTATION.matcher(annotation.getAnnotationType().toString()).matches())
        .findFirst()
        .ifPresent(annotation -> {
          throw source.createError(
              source.getLine(annotation),
              "this private test names no task. Copy the @Task of the task's public test to its class.");
        });
  }
}
