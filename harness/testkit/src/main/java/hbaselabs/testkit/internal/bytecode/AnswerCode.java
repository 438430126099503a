package hbaselabs.testkit.internal.bytecode;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The compiled code under test, as far as one test can reach it. */
public final class AnswerCode {
  private final ClassLoader loader;
  private final List<CompiledMethod> methods;
  private @Nullable List<Expression> expressions;

  public AnswerCode(Class<?> testClass, String testMethodName) {
    loader = testClass.getClassLoader();
    methods = new CallGraph(loader).findAnswerMethods(testClass, testMethodName);
  }

  public List<CompiledMethod> getMethods() {
    return List.copyOf(methods);
  }

  /** Returns the class that declares {@code method}, without initializing it. */
  public Class<?> loadClass(CompiledMethod method) {
    try {
      return Class.forName(method.getClassName(), false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns the catch blocks that do not always throw. */
  public Stream<CatchBlock> findCatchBlocks() {
    return methods.stream().flatMap(CatchBlock::findIn);
  }

  /** Returns the expressions whose {@link Expression signature} matches, in each method's order. */
  public Stream<Expression> find(String regex) {
    Predicate<String> matches = Pattern.compile(regex).asMatchPredicate();
    return getExpressions().stream().filter(expression -> matches.test(expression.toString()));
  }

  /** Returns the calls of a method with a name, or of a constructor of a class, that matches. */
  public Stream<Expression> findCalls(String nameRegex) {
    return find("(new |[\\w$]+\\.)(" + nameRegex + ")\\(.*");
  }

  /** Whether {@link #findCalls} finds any. */
  public boolean calls(String nameRegex) {
    return findCalls(nameRegex).findAny().isPresent();
  }

  /** Returns the expressions that come after {@code earlier} in its method. */
  public Stream<Expression> findAfter(Expression earlier) {
    return getExpressions().stream()
        .dropWhile(expression -> !expression.equals(earlier))
        .skip(1)
        .takeWhile(later -> later.getMethod().equals(earlier.getMethod()));
  }

  private List<Expression> getExpressions() {
    if (expressions == null) {
      expressions =
          methods.stream()
              .flatMap(method -> new MethodInterpreter(method).interpret().stream())
              .toList();
      Map<String, List<Expression>> writesByField =
          find("write .*").collect(Collectors.groupingBy(Expression::getName));
      for (Expression read : find("read .*").toList()) {
        List<Expression> writes =
            writesByField.getOrDefault(read.getName().replaceFirst("read", "write"), List.of());
        if (writes.size() == 1) {
          read.setFieldValue(writes.getFirst().getArguments().getFirst());
        }
      }
    }
    return expressions;
  }
}
