package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.CompiledMethod;
import hbaselabs.testkit.internal.bytecode.Expression;
import java.util.List;

/** Numbers and offsets of the wrong width or unit, found in the compiled code. */
final class NumberRules {
  private static final String INCREMENT = "\\w*Table\\.increment\\(.*";
  private static final String TAKES_BYTE_OFFSET =
      "Bytes\\.(toString|toInt|toLong|copy|head|tail)\\(byte\\[],int.*|Arrays\\.copyOf\\w*\\(byte\\[].*|new String\\(byte\\[],int,int.*";

  static final List<Rule> RULES =
      List.of(
          Rule.ofCode(
              "counter-is-a-long",
              Lesson.ATOMIC,
              Evidence::isWrongBehavior,
              "Bytes\\.(toInt|toShort|toString)\\(byte\\[]\\)",
              call ->
                  call.getArguments().getFirst().matches("Result\\.(getValue|value)\\(.*")
                      && call.isDerivedFrom(INCREMENT)
                      && call.getConsumers().stream()
                          .anyMatch(
                              use -> use.matches("I2L|return|\\w+\\.(parse\\w+|valueOf)\\(.*")),
              "reads a counter with %s. A counter is a long of 8 bytes, and in a small one the first 4 are zero. Read it with Bytes.toLong."),
          Rule.ofCode(
              "comparison-overflows",
              Lesson.ROW_KEYS,
              Evidence::isWrongResult,
              "L2I",
              NumberRules::isComparisonBySubtraction,
              "compares two longs by casting their difference to an int. The cast drops the high bits, so the sign can be wrong. Use Long.compare."),
          Rule.ofCode(
              "char-index-as-byte-offset",
              Lesson.BYTES,
              evidence -> evidence.isWrongBehavior() && evidence.shows("\uFFFD"),
              TAKES_BYTE_OFFSET,
              call -> call.getArguments().stream().anyMatch(NumberRules::isCharacterIndex),
              "passes %s a String's length or index. That counts characters, and one character is up to 4 bytes of UTF-8. Measure the bytes."));

  private NumberRules() {}

  private static boolean isComparisonBySubtraction(Expression cast) {
    CompiledMethod method = cast.getMethod();
    boolean isComparator =
        method.getName().matches("compare(To)?")
            || (method.isSynthetic() && method.getType().parameterCount() >= 2);
    return isComparator
        && cast.getArguments().getFirst().matches("LSUB")
        && cast.getConsumers().stream().anyMatch(use -> use.matches("return"));
  }

  private static boolean isCharacterIndex(Expression value) {
    return value.matches("String\\.(length|indexOf|lastIndexOf)\\(.*")
        || (value.matches("IADD|ISUB")
            && value.getArguments().stream().anyMatch(NumberRules::isCharacterIndex));
  }
}
