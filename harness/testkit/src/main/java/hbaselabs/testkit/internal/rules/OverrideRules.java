package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.CompiledMethod;
import hbaselabs.testkit.internal.bytecode.Expression;
import java.lang.constant.ClassDesc;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Methods that Hadoop or HBase never calls, since they override nothing. */
final class OverrideRules {

  static final List<Rule> RULES =
      List.of(
          new Rule(
              "task-method-overrides-nothing",
              Lesson.MR_IMPORT,
              _ -> true,
              evidence -> findFalseOverrides(evidence, true)),
          new Rule(
              "overrides-nothing",
              Lesson.COPROCESSORS,
              _ -> true,
              evidence -> findFalseOverrides(evidence, false)));

  private OverrideRules() {}

  /**
   * javac adds a bridge method for an override with generic parameters, so erased types suffice.
   */
  private static Stream<Finding> findFalseOverrides(Evidence evidence, boolean inTaskClass) {
    AnswerCode code = evidence.code();
    return code.getMethods().stream()
        .filter(method ->
            !method.isSynthetic()
                && !method.isStatic()
                && !method.isPrivate()
                && TaskCode.isInTask(code, method) == inTaskClass
                && !isCalledDirectly(code, method))
        .flatMap(method -> {
          Class<?> type = code.loadClass(method);
          List<Method> hooks = listHooks(type, method.getName());
          boolean overridden =
              Stream.of(type.getDeclaredMethods())
                  .anyMatch(own ->
                      hooks.stream()
                          .anyMatch(hook ->
                              hook.getName().equals(own.getName())
                                  && Arrays.equals(
                                      hook.getParameterTypes(), own.getParameterTypes())));
          return hooks.stream()
              .filter(_ -> !overridden)
              .map(hook ->
                  Finding.at(
                      method.getLocation(),
                      "is in %s(%s), which overrides nothing, so it is never called. The inherited method is %s(%s). Add @Override, and the compiler checks it."
                          .formatted(
                              method.getName(),
                              method.getType().parameterList().stream()
                                  .map(ClassDesc::displayName)
                                  .map(name -> name.replaceAll(".*\\$", ""))
                                  .collect(Collectors.joining(", ")),
                              hook.getName(),
                              Stream.of(hook.getGenericParameterTypes())
                                  .map(parameter ->
                                      parameter
                                          .getTypeName()
                                          .replaceAll("[\\w.]+(<[\\w, ]*>)?[.$]", ""))
                                  .collect(Collectors.joining(", ")))));
        });
  }

  /**
   * Returns the overridable methods of Hadoop's and HBase's supertypes with this name, in any case.
   */
  private static List<Method> listHooks(Class<?> type, String name) {
    return TaskCode.findSupertypes(type)
        .filter(supertype -> supertype.getName().startsWith("org.apache."))
        .flatMap(supertype -> Stream.of(supertype.getDeclaredMethods()))
        .filter(hook ->
            hook.getName().equalsIgnoreCase(name) && !Modifier.isStatic(hook.getModifiers()))
        .toList();
  }

  /** Whether the code calls {@code method} itself, which makes it an ordinary overload. */
  private static boolean isCalledDirectly(AnswerCode code, CompiledMethod method) {
    String signature = "." + method.getName() + Expression.formatParameters(method.getType());
    return code.find(".*" + Pattern.quote(signature)).findAny().isPresent();
  }
}
