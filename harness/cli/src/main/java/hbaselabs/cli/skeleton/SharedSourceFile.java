package hbaselabs.cli.skeleton;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import hbaselabs.cli.course.JavaParser;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** A student's file that has the code of {@code task} and of other tasks. */
record SharedSourceFile(Task task, Path file) {
  /** A range of a source text, from {@code start} to before {@code end}. */
  private record Range(int start, int end) {
    String extractFrom(String text) {
      return text.substring(start, end);
    }
  }

  /**
   * @param methods by signature, such as {@code Pager.read(Table, int)}
   * @param importOffset the end of the last import, or else of the package declaration
   */
  private record Outline(Map<String, Range> methods, List<String> imports, int importOffset) {}

  /**
   * Returns the file's bytes with the skeleton's version of the task's methods, and with the
   * skeleton's imports added. Every other byte stays.
   */
  byte[] restoreMethods(String skeleton) throws IOException {
    if (!file.toString().endsWith(".java")) {
      throw createError("only a Java file can be restored in part");
    }
    byte[] contents = Files.readAllBytes(file);
    // ISO 8859-1 preserves the bytes of any other encoding.
    Charset charset = isUtf8(contents) ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
    String source = new String(contents, charset);
    Outline sourceOutline = parseOutline(source);
    Outline skeletonOutline = parseOutline(skeleton);

    SortedMap<Range, String> replacements =
        new TreeMap<>(Comparator.comparingInt(Range::start).reversed());
    skeletonOutline
        .methods()
        .forEach((signature, range) -> {
          String method = range.extractFrom(skeleton);
          Set<String> taskIds = SolutionBlock.findStubTaskIds(method);
          if (taskIds.contains(task.id())) {
            Range target = sourceOutline.methods().get(signature);
            if (taskIds.size() > 1) {
              throw createError("another task also has code in " + signature);
            } else if (target == null) {
              throw createError("it no longer declares " + signature);
            }
            replacements.put(target, method);
          }
        });
    if (replacements.isEmpty()) {
      throw createError("the task's code is not in a method");
    }
    replacements.put(
        new Range(sourceOutline.importOffset(), sourceOutline.importOffset()),
        skeletonOutline.imports().stream()
            .filter(declaration -> !sourceOutline.imports().contains(declaration))
            .map(declaration -> "\n" + declaration)
            .collect(Collectors.joining()));

    String lineSeparator = source.contains("\r\n") ? "\r\n" : "\n";
    var restored = new StringBuilder(source);
    replacements.forEach((range, text) ->
        restored.replace(range.start(), range.end(), text.replace("\n", lineSeparator)));
    return restored.toString().getBytes(charset);
  }

  private static boolean isUtf8(byte[] contents) {
    return Arrays.equals(
        contents, new String(contents, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8));
  }

  private Outline parseOutline(String source) throws IOException {
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    var sources = List.of(SimpleJavaFileObject.forSource(file.toUri(), source));
    JavacTask javac = JavaParser.createTask(sources, diagnostics);
    CompilationUnitTree unit = javac.parse().iterator().next();
    for (var diagnostic : diagnostics.getDiagnostics()) {
      // After a syntax error, a method's range can include the next method.
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        throw createError("it has a syntax error on line " + diagnostic.getLineNumber());
      }
    }
    SourcePositions positions = Trees.instance(javac).getSourcePositions();
    Function<Tree, Range> getRange =
        tree ->
            new Range(
                (int) positions.getStartPosition(unit, tree),
                (int) positions.getEndPosition(unit, tree));
    Map<String, Range> methods = new HashMap<>();
    collectMethods(
        unit.getTypeDecls(),
        "",
        (signature, method) -> methods.put(signature, getRange.apply(method)));
    Tree header = unit.getImports().isEmpty() ? unit.getPackage() : unit.getImports().getLast();
    return new Outline(
        methods,
        unit.getImports().stream().map(declaration -> declaration.toString().strip()).toList(),
        header == null ? 0 : getRange.apply(header).end());
  }

  private static void collectMethods(
      List<? extends Tree> members, String prefix, BiConsumer<String, MethodTree> collector) {
    for (Tree member : members) {
      if (member instanceof ClassTree type) {
        collectMethods(type.getMembers(), prefix + type.getSimpleName() + ".", collector);
      } else if (member instanceof MethodTree method) {
        String parameterTypes =
            method.getParameters().stream()
                .map(parameter -> parameter.getType().toString())
                .collect(Collectors.joining(", ", "(", ")"));
        collector.accept(prefix + method.getName() + parameterTypes, method);
      }
    }
  }

  private CommandException createError(String reason) {
    return new CommandException(
        "Cannot reset %s alone: other tasks share %s, and %s. Nothing has changed. To reset the whole lab: ./lab reset %s"
            .formatted(task.id(), DisplayText.formatPath(file), reason, task.lab().number()));
  }
}
