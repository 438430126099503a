package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.CompiledMethod;
import hbaselabs.testkit.internal.bytecode.Expression;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;

/** Tells a job's mappers and reducers from its driver, in the compiled code. */
final class TaskCode {
  static final String MAPPER = "org.apache.hadoop.mapreduce.Mapper";
  static final String REDUCER = "org.apache.hadoop.mapreduce.Reducer";
  static final String WRITABLE = "org.apache.hadoop.io.Writable";
  static final String CONTEXT_WRITE = "[\\w$]*Context\\.write\\(Object,Object\\)";

  private TaskCode() {}

  static Stream<Class<?>> findSupertypes(Class<?> type) {
    return Stream.concat(
        ClassUtils.getAllSuperclasses(type).stream(), ClassUtils.getAllInterfaces(type).stream());
  }

  /** Takes a name, since some labs run without MapReduce's classes. */
  static boolean isSubtype(Class<?> type, String supertypeName) {
    return findSupertypes(type).anyMatch(supertype -> supertype.getName().equals(supertypeName));
  }

  static boolean isInTask(AnswerCode code, CompiledMethod method) {
    Class<?> type = code.loadClass(method);
    return isSubtype(type, MAPPER) || isSubtype(type, REDUCER);
  }

  static boolean isIn(AnswerCode code, Expression expression, String supertypeName) {
    return isSubtype(code.loadClass(expression.getMethod()), supertypeName);
  }

  /** Whether the method of {@code expression} has a Job. */
  static boolean isInDriver(AnswerCode code, Expression expression) {
    return findIn(code, expression.getMethod(), ".*")
        .anyMatch(other -> other.getType().equals("Job"));
  }

  static Stream<Expression> findIn(AnswerCode code, CompiledMethod method, String regex) {
    return code.find(regex).filter(expression -> expression.getMethod().equals(method));
  }

  /** Returns the methods of the code under test that {@code call} can invoke. */
  static Stream<CompiledMethod> findTargets(AnswerCode code, Expression call) {
    return code.getMethods().stream()
        .filter(method -> {
          String owner = StringUtils.substringAfterLast(method.getClassName(), '.');
          String name =
              method.getName().equals("<init>") ? "new " + owner : owner + "." + method.getName();
          return call.toString().equals(name + Expression.formatParameters(method.getType()));
        });
  }
}
