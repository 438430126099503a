package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.Expression;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a task treats the objects that Hadoop passes to it. */
final class ReducerRules {
  private static final String KEEPS_OPERAND =
      "\\w*(List|Set|Map|Queue|Deque|Collection)\\.(add\\w*|put\\w*|offer\\w*|push|entry)\\(.*|new AbstractMap\\$\\w+\\(.*|write .*";

  static final List<Rule> RULES =
      List.of(
          new Rule(
              "writable-reused",
              Lesson.MR_EXPORT,
              Evidence::isWrongResult,
              ReducerRules::findKeptWritables),
          new Rule(
              "values-iterated-twice",
              Lesson.MR_EXPORT,
              Evidence::isWrongBehavior,
              ReducerRules::findSecondIterations),
          new Rule(
              "only-first-value-reduced",
              Lesson.MR_IMPORT,
              Evidence::isWrongResult,
              ReducerRules::findSingleReads),
          new Rule(
              "reducer-field-not-reset",
              Lesson.MR_EXPORT,
              Evidence::isWrongResult,
              ReducerRules::findRunningTotals));

  private ReducerRules() {}

  private static Stream<Expression> findInTaskMethods(
      AnswerCode code, String methodRegex, String regex) {
    return code.getMethods().stream()
        .filter(method ->
            method.getName().matches(methodRegex)
                && !method.isSynthetic()
                && TaskCode.isInTask(code, method))
        .flatMap(method -> TaskCode.findIn(code, method, regex));
  }

  private static Stream<Finding> findKeptWritables(Evidence evidence) {
    AnswerCode code = evidence.code();
    return findInTaskMethods(code, "map|reduce", KEEPS_OPERAND + "|new .*")
        .flatMap(use ->
            use.getArguments().stream()
                .filter(argument -> isReused(argument) && keepsArgument(code, use, argument))
                .map(argument ->
                    Finding.at(
                        use.getLocation(),
                        "keeps a reference to the %s that Hadoop passed in. Hadoop reuses the same Writable for each key and for each value, so every kept reference shows the last one. Keep a copy, or a String or a number."
                            .formatted(JobEvidence.getSimpleName(argument.getType())))));
  }

  /** HBase creates each Result and Put anew. */
  static boolean isReused(Expression value) {
    boolean isInput =
        value.matches("parameter")
            || (value.matches("Iterator\\.next.*")
                && value
                    .getReceiver()
                    .flatMap(Expression::getReceiver)
                    .filter(ReducerRules::isValues)
                    .isPresent());
    return isInput
        && !value
            .getType()
            .matches("Result|Put|Delete|Mutation|KeyValue|Cell|NullWritable|Iterable|.*Context");
  }

  private static boolean keepsArgument(AnswerCode code, Expression use, Expression argument) {
    return use.matches(KEEPS_OPERAND)
        || TaskCode.findTargets(code, use)
            .flatMap(constructor -> TaskCode.findIn(code, constructor, "write .*"))
            .map(write -> write.getArguments().getFirst())
            .anyMatch(
                value -> value.matches("parameter") && value.getType().equals(argument.getType()));
  }

  private static boolean isValues(Expression value) {
    return value.matches("parameter") && value.getType().equals("Iterable");
  }

  private static Stream<Expression> findUsesOfValues(AnswerCode code) {
    return findInTaskMethods(code, "reduce", ".*\\(.*")
        .filter(call -> call.getOperands().stream().anyMatch(ReducerRules::isValues));
  }

  /** An iterator that is not advanced in a loop leaves the other values to the next one. */
  private static boolean consumesAllValues(Expression use) {
    return !use.matches("Iterable\\.iterator.*")
        || use.getConsumers().stream().anyMatch(next -> next.getPosition().inLoop());
  }

  private static Stream<Finding> findSecondIterations(Evidence evidence) {
    AnswerCode code = evidence.code();
    List<Expression> uses = findUsesOfValues(code).toList();
    return uses.stream()
        .filter(first -> consumesAllValues(first) && !first.getPosition().inLoop())
        .flatMap(first -> code.findAfter(first).filter(uses::contains))
        .map(second ->
            Finding.at(
                second.getLocation(),
                "goes through the reducer's values a second time. They are a stream from disk, and can be read only once, so the second pass gets none. Compute everything in one loop."));
  }

  private static Stream<Finding> findSingleReads(Evidence evidence) {
    return JobEvidence.of(evidence)
        .filter(
            job -> job.getCounter("REDUCE_INPUT_GROUPS") < job.getCounter("REDUCE_INPUT_RECORDS"))
        .flatMap(job -> {
          List<Expression> uses =
              findUsesOfValues(evidence.code())
                  .filter(use -> use.getMethod().getClassName().equals(job.getReducerName()))
                  .toList();
          return uses.stream()
              .filter(_ ->
                  uses.stream()
                      .noneMatch(use -> consumesAllValues(use) || use.getPosition().inLoop()));
        })
        .filter(use ->
            use.getConsumers().stream()
                .allMatch(call -> call.matches("Iterator\\.(next|hasNext).*")))
        .map(use ->
            Finding.at(
                use.getLocation(),
                "takes only the first of the reducer's values, and some keys had several. reduce is called once for each key, with all its values: loop over them."));
  }

  /** A reducer that writes in reduce, from a field that reduce only ever accumulates into. */
  private static Stream<Finding> findRunningTotals(Evidence evidence) {
    AnswerCode code = evidence.code();
    List<Expression> writes = findInTaskMethods(code, "reduce", "write .*").toList();
    Predicate<Expression> accumulates =
        write -> write.getArguments().getFirst().isDerivedFrom(toReadRegex(write));
    return JobEvidence.of(evidence)
        .filter(job -> job.getCounter("REDUCE_INPUT_GROUPS") > 1)
        .flatMap(_ -> writes.stream())
        .filter(write ->
            writes.stream()
                .filter(other -> other.getName().equals(write.getName()))
                .allMatch(accumulates))
        .filter(write ->
            TaskCode.findIn(code, write.getMethod(), TaskCode.CONTEXT_WRITE)
                .anyMatch(
                    output -> output.getArguments().getLast().isDerivedFrom(toReadRegex(write))))
        .map(write ->
            Finding.at(
                write.getLocation(),
                "accumulates into the field %s, and never resets it. One reducer object gets many keys, so each result includes the keys before it. Use a local variable."
                    .formatted(write.getMemberName())));
  }

  private static String toReadRegex(Expression write) {
    return Pattern.quote(write.getName().replaceFirst("write", "read"));
  }
}
