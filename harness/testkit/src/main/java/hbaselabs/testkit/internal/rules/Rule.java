package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.Expression;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One misconception. It fires only if the failure is one that it can cause, and there is evidence
 * of it.
 *
 * @param id the name by which a proof file refers to it
 * @param symptom whether the misconception can cause this failure
 * @param search finds the evidence
 */
record Rule(
    String id,
    Lesson lesson,
    Predicate<Evidence> symptom,
    Function<Evidence, Stream<Finding>> search) {

  /** In {@code predicate}, {@code %s} is the name of the expression that matched. */
  static Rule ofCode(
      String id,
      Lesson lesson,
      Predicate<Evidence> symptom,
      String signatureRegex,
      Predicate<Expression> condition,
      String predicate) {
    return new Rule(
        id,
        lesson,
        symptom,
        evidence ->
            evidence
                .code()
                .find(signatureRegex)
                .filter(condition)
                .map(match ->
                    Finding.at(match.getLocation(), predicate.replace("%s", match.getName()))));
  }

  /** As above, for a call that is evidence by itself. */
  static Rule ofCode(
      String id,
      Lesson lesson,
      Predicate<Evidence> symptom,
      String signatureRegex,
      String predicate) {
    return ofCode(id, lesson, symptom, signatureRegex, _ -> true, predicate);
  }

  /**
   * Examines the last scan, which is the one that an assertion is about.
   *
   * @param callRegex the methods or classes whose use in the code is the location to report
   * @param describe returns a predicate for {@link Finding#at}, or null
   */
  static Rule ofScan(
      String id,
      Lesson lesson,
      Predicate<Evidence> symptom,
      String callRegex,
      BiFunction<TracedScan, Evidence, @Nullable String> describe) {
    return new Rule(
        id,
        lesson,
        symptom,
        evidence ->
            evidence.findLastScan().stream()
                .flatMap(scan -> Stream.ofNullable(describe.apply(scan, evidence)))
                .map(predicate -> Finding.at(evidence.locate(callRegex), predicate)));
  }

  /** For an exception whose text is the evidence. In {@code sentence}, {@code $1} is a group. */
  static Rule ofError(String id, Lesson lesson, String regex, String sentence) {
    return new Rule(
        id,
        lesson,
        _ -> true,
        evidence ->
            Pattern.compile(regex)
                .matcher(evidence.errorText())
                .results()
                .map(match -> Finding.of(Finding.expandGroups(sentence, match))));
  }
}
