package hbaselabs.testkit.internal.rules;

import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Creates the rules for the scripts of one tool. A {@code predicate} is for {@link Finding#at}, and
 * {@code $1} in it is a group of the match.
 */
enum ScriptLanguage {
  SHELL(Lesson.SHELL),
  HIVE(Lesson.HIVE);

  private final Lesson lesson;

  ScriptLanguage(Lesson lesson) {
    this.lesson = lesson;
  }

  /** Examines the test's last script, if it is in this language. */
  Rule createRule(
      String id,
      Predicate<Evidence> symptom,
      BiFunction<ScriptSource, Evidence, Stream<Finding>> search) {
    return new Rule(
        id,
        lesson,
        symptom,
        evidence ->
            evidence.getTrace().findLastScript().stream()
                .map(ScriptSource::of)
                .filter(script -> script.isForShell() == (this == SHELL))
                .flatMap(script -> search.apply(script, evidence)));
  }

  /** For a match of {@code codeRegex} anywhere in the script. */
  Rule createCodeRule(String id, Predicate<Evidence> symptom, String codeRegex, String predicate) {
    return createRule(id, symptom, (script, _) -> describeMatches(script, codeRegex, predicate));
  }

  /** For an error whose text is the evidence. */
  Rule createErrorRule(String id, String errorRegex, String predicate) {
    return createRule(
        id,
        Evidence::isWrongBehavior,
        (script, evidence) ->
            Pattern.compile(errorRegex)
                .matcher(evidence.errorText())
                .results()
                .map(match -> script.createFindingAtError(Finding.expandGroups(predicate, match))));
  }

  /** For an error, and a match of {@code codeRegex} in the statement that failed. */
  Rule createErrorRule(String id, String errorRegex, String codeRegex, String predicate) {
    return createRule(
        id,
        evidence -> evidence.threw(errorRegex),
        (script, _) ->
            script
                .findFailedStatements()
                .flatMap(statement -> describeMatches(statement, codeRegex, predicate)));
  }

  /**
   * Words the rule {@code generalId}, which finds its evidence in the RPCs, for a script that has a
   * match of {@code codeRegex}.
   */
  Rule restateRule(String id, String generalId, String codeRegex, String predicate) {
    return createRule(
        id,
        _ -> true,
        (script, evidence) ->
            Catalogue.listRules().stream()
                .filter(rule -> rule.id().equals(generalId) && rule.symptom().test(evidence))
                .flatMap(rule -> rule.search().apply(evidence))
                .flatMap(_ -> describeMatches(script, codeRegex, predicate)));
  }

  static Stream<Finding> describeMatches(ScriptSource script, String regex, String predicate) {
    return script
        .find(regex)
        .map(match -> script.createFinding(match, Finding.expandGroups(predicate, match)));
  }
}
