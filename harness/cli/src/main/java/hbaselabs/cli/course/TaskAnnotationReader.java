package hbaselabs.cli.course;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import hbaselabs.cli.io.CommandException;
import hbaselabs.testkit.internal.config.Defaults;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads {@code @Task} from a syntax tree. A value that is not a literal is an error, never a guess.
 */
final class TaskAnnotationReader {
  private static final String QUALIFIED_NAME = "hbaselabs.testkit.Task";
  private static final List<String> ELEMENT_NAMES =
      List.of("number", "title", "points", "buildsOn", "timeoutSeconds");

  /**
   * For a file whose tree is incomplete: text that may be a {@code @Task} which the parser skipped.
   */
  private static final Pattern POSSIBLE_ANNOTATION = Pattern.compile("@[\\w.\\s]*\\bTask\\b");

  private final TestSource source;
  private final AnnotationTree annotation;
  private final Map<String, ExpressionTree> elements = new HashMap<>();

  private TaskAnnotationReader(TestSource source, AnnotationTree annotation) {
    this.source = source;
    this.annotation = annotation;
  }

  /** Returns the task that {@code source} declares, if any. */
  static Optional<TaskDeclaration> readTask(TestSource source) {
    List<AnnotationTree> annotations =
        source.annotations().stream().filter(annotation -> isTask(source, annotation)).toList();
    checkSyntax(source, annotations);
    if (annotations.size() > 1) {
      throw source.createError(
          source.getLine(annotations.get(1)),
          source.getText(annotations.get(1))
              + " is the second @Task in this file. Give each task a file of its own.");
    }
    return annotations.stream()
        .findFirst()
        .map(annotation -> new TaskAnnotationReader(source, annotation).readDeclaration());
  }

  private static boolean isTask(TestSource source, AnnotationTree annotation) {
    String name = annotation.getAnnotationType().toString();
    return name.equals(QUALIFIED_NAME)
        || (name.equals("Task")
            && source.unit().getImports().stream()
                .map(declaration -> declaration.getQualifiedIdentifier().toString())
                .noneMatch(
                    imported -> imported.endsWith(".Task") && !imported.equals(QUALIFIED_NAME)));
  }

  /**
   * Tolerates a syntax error after the annotation, which a run reports as a compile error of that
   * task.
   */
  private static void checkSyntax(TestSource source, List<AnnotationTree> annotations) {
    source
        .syntaxError()
        .filter(error ->
            annotations.isEmpty()
                ? POSSIBLE_ANNOTATION.matcher(source.text()).find()
                : error.getPosition() <= source.getEndOffset(annotations.getLast()))
        .ifPresent(error -> {
          throw source.createError(
              error.getLineNumber(),
              "a syntax error prevents reading @Task: " + error.getMessage(Locale.ROOT));
        });
  }

  private TaskDeclaration readDeclaration() {
    checkTarget();
    for (ExpressionTree argument : annotation.getArguments()) {
      if (!(argument instanceof AssignmentTree element)
          || !ELEMENT_NAMES.contains(element.getVariable().toString())
          || elements.put(element.getVariable().toString(), element.getExpression()) != null) {
        throw source.createError(
            source.getLine(annotation),
            "@Task has an unknown or repeated element: %s. Its elements are %s."
                .formatted(argument, ELEMENT_NAMES));
      }
    }
    ExpressionTree timeout = elements.get("timeoutSeconds");
    return new TaskDeclaration(
        readInteger("number", getRequiredElement("number"), 1),
        readTitle(),
        readInteger("points", getRequiredElement("points"), 0),
        readBuildsOn(),
        timeout == null ? Defaults.TIMEOUT_SECONDS : readInteger("timeoutSeconds", timeout, 1),
        source.relativePath(),
        source.getLine(getRequiredElement("number")));
  }

  /** The worker finds a task's class by the name of its file. */
  private void checkTarget() {
    String className = source.relativePath().replaceAll(".*/|\\.java$", "");
    boolean annotatesFileClass =
        JavaParser.listTopLevelTypes(source.unit()).stream()
            .anyMatch(type ->
                type.getSimpleName().contentEquals(className)
                    && type.getModifiers().getAnnotations().contains(annotation));
    if (!annotatesFileClass) {
      throw source.createError(
          source.getLine(annotation),
          "%s must be on the top-level class %s.".formatted(source.getText(annotation), className));
    }
  }

  private ExpressionTree getRequiredElement(String name) {
    ExpressionTree value = elements.get(name);
    if (value == null) {
      throw source.createError(
          source.getLine(annotation),
          "%s has no value for %s.".formatted(source.getText(annotation), name));
    }
    return value;
  }

  private String readTitle() {
    ExpressionTree value = getRequiredElement("title");
    if (value instanceof LiteralTree literal && literal.getValue() instanceof String title) {
      return title;
    }
    throw createValueError("title", value, "a string literal");
  }

  private List<Integer> readBuildsOn() {
    ExpressionTree value = elements.get("buildsOn");
    Stream<? extends ExpressionTree> numbers =
        value instanceof NewArrayTree array && array.getType() == null
            ? array.getInitializers().stream()
            : Stream.ofNullable(value);
    return numbers.map(number -> readInteger("buildsOn", number, 1)).toList();
  }

  private int readInteger(String name, ExpressionTree value, int minimum) {
    if (value instanceof LiteralTree literal
        && literal.getValue() instanceof Integer number
        && number >= minimum) {
      return number;
    }
    throw createValueError(name, value, "an int literal of at least " + minimum);
  }

  private CommandException createValueError(String name, ExpressionTree value, String expected) {
    return source.createError(
        source.getLine(value),
        "@Task %s must be %s, not %s".formatted(name, expected, source.getText(value)));
  }
}
