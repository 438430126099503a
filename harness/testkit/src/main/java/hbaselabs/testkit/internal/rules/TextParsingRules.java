package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.Expression;
import hbaselabs.testkit.internal.support.DiffText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Delimited text that is split at the wrong characters, or into too few fields. */
final class TextParsingRules {
  private static final String SPLIT = "String\\.split\\(.*";
  private static final String REGEX_OPERATORS = "[|.$^*+?]+";
  private static final String DROPS_EMPTY_FIELDS =
      "new StringTokenizer\\(String,String\\)|StringUtils\\.split\\(String,(String|char)\\)";

  static final List<Rule> RULES =
      List.of(
          Rule.ofCode(
              "split-is-regex",
              Lesson.MR_IMPORT,
              Evidence::isWrongBehavior,
              SPLIT,
              call -> findSeparator(call).filter(text -> text.matches(REGEX_OPERATORS)).isPresent(),
              "passes %s a separator that is an operator in a regular expression. Quote it with Pattern.quote."),
          ofInput("split-option-is-regex", SPLIT, TextParsingRules::describeUnquotedOption),
          ofInput("split-at-wrong-separator", SPLIT, TextParsingRules::describeWrongSeparator),
          ofInput("split-ignores-quotes", SPLIT, TextParsingRules::describeQuotedFields),
          ofInput(
              "split-without-limit",
              "String\\.split\\(String\\)",
              (job, call) ->
                  findSeparator(call)
                      .filter(separator -> areAffectedLines(job, line -> line.endsWith(separator)))
                      .map(_ ->
                          "calls String.split without a limit, which drops the empty fields at the end of a line. Pass -1 as the limit.")
                      .orElse(null)),
          ofInput(
              "tokenizer-drops-empty-fields",
              DROPS_EMPTY_FIELDS,
              (job, call) ->
                  areAffectedLines(job, line -> line.matches("(|.*[,\t])([,\t].*|)"))
                      ? "splits with %s, which skips each empty field, so the later fields shift. Use String.split with a limit of -1."
                          .formatted(call.getName().replace("new ", ""))
                      : null),
          ofInput(
              "header-parsed-as-record",
              "\\w+\\.(parse(Int|Long|Double)|valueOf)\\(String\\)",
              TextParsingRules::describeHeader));

  private TextParsingRules() {}

  /** Examines each call that matches {@code signatureRegex} against the last job's input. */
  private static Rule ofInput(
      String id,
      String signatureRegex,
      BiFunction<JobEvidence, Expression, @Nullable String> describe) {
    return new Rule(
        id,
        Lesson.MR_IMPORT,
        Evidence::isWrongBehavior,
        evidence ->
            JobEvidence.of(evidence)
                .flatMap(job ->
                    evidence
                        .code()
                        .find(signatureRegex)
                        .filter(call -> !isInUnusedMapper(job, call))
                        .flatMap(call ->
                            Stream.ofNullable(describe.apply(job, call))
                                .map(predicate -> Finding.at(call.getLocation(), predicate)))));
  }

  /** A driver can build on another, and replace its mapper. */
  private static boolean isInUnusedMapper(JobEvidence job, Expression call) {
    Class<?> type = job.evidence().code().loadClass(call.getMethod());
    return TaskCode.isSubtype(type, TaskCode.MAPPER)
        && job.findClass(job.getMapperName()).filter(type::isAssignableFrom).isEmpty();
  }

  private static Optional<String> findSeparator(Expression split) {
    Expression separator = split.getArguments().getFirst().getOrigin();
    return separator
        .getConstant()
        .filter(_ -> separator.matches("constant"))
        .map(text -> text.toString().replace("\\t", "\t"));
  }

  /** Whether the line that failed the job matches, or else a line of each wrong row does. */
  private static boolean areAffectedLines(JobEvidence job, Predicate<String> condition) {
    if (job.job().failure().isPresent()) {
      return job.evidence().threw("IndexOutOfBounds|NoSuchElement|NumberFormat")
          && job.findFailedLine()
              .map(condition::test)
              .orElseGet(() -> hasTooFewFieldsInReducer(job, condition));
    }
    Set<String> wrongKeys = findWrongKeys(job.evidence().comparison());
    Set<String> matchingKeys =
        job.readInputLines().stream()
            .filter(condition)
            .map(line -> line.replaceFirst("[,\t].*", ""))
            .collect(Collectors.toSet());
    return !wrongKeys.isEmpty() && matchingKeys.containsAll(wrongKeys);
  }

  private static boolean hasTooFewFieldsInReducer(JobEvidence job, Predicate<String> condition) {
    return job.evidence().threw("ArrayIndexOutOfBounds")
        && job.readInputLines().stream().anyMatch(condition);
  }

  /** Leaves out a row with an empty cell, which shows that its empty field was not dropped. */
  private static Set<String> findWrongKeys(Comparison comparison) {
    if (comparison.actualRows().stream()
        .flatMap(List::stream)
        .anyMatch(cell -> cell.getValueLength() == 0)) {
      return Set.of();
    }
    return Stream.of(
            comparison.findAllMissingCells(),
            comparison.findAllExtraCells(),
            comparison.findWrongValues().map(Comparison.CellPair::actual))
        .flatMap(cells -> cells)
        .map(cell -> Bytes.toString(CellUtil.cloneRow(cell)))
        .collect(Collectors.toSet());
  }

  private static @Nullable String describeUnquotedOption(JobEvidence job, Expression split) {
    AnswerCode code = job.evidence().code();
    if (findSeparator(split).isPresent() || code.calls("quote")) {
      return null;
    }
    return code.find("Configuration\\.get\\w*\\(String.*")
        .flatMap(getter -> getter.getArguments().getFirst().getConstant().stream())
        .map(key -> job.getProperty(key.toString()))
        .filter(value -> value.matches(REGEX_OPERATORS))
        .map(
            "splits at the option's value '%s'. split takes a regular expression, in which that is an operator. Quote it with Pattern.quote."
                ::formatted)
        .findFirst()
        .orElse(null);
  }

  private static @Nullable String describeWrongSeparator(JobEvidence job, Expression split) {
    String separator = findSeparator(split).orElse(null);
    List<String> lines = job.readInputLines().stream().filter(line -> !line.isBlank()).toList();
    if (separator == null
        || lines.isEmpty()
        || !split.getReceiver().orElseThrow().matches("Text\\.toString.*|String\\.(trim|strip).*")
        || !TaskCode.isIn(job.evidence().code(), split, TaskCode.MAPPER)) {
      return null;
    }
    Predicate<String> hasSeparator = Pattern.compile(separator).asPredicate();
    if (lines.stream().filter(hasSeparator).count() * 2 < lines.size()) {
      return "splits at %s, which most input lines do not contain. The first line is %s."
          .formatted(DiffText.quoteLine(separator), DiffText.quoteLine(lines.getFirst()));
    }
    return hasSeparator.test(" ")
            && areAffectedLines(
                job,
                line ->
                    line.contains("\t")
                        && (line.contains(" ") || line.contains("\t\t") || line.endsWith("\t")))
        ? "splits at any white space. Only a tab ends a field here: a field can hold spaces, or be empty."
        : null;
  }

  private static @Nullable String describeQuotedFields(JobEvidence job, Expression split) {
    return findSeparator(split).equals(Optional.of(","))
            && areAffectedLines(job, line -> line.contains("\""))
        ? "splits CSV at every comma. A comma inside quotes does not end a field, and the quotes are not part of the value. Use a CSV parser."
        : null;
  }

  private static @Nullable String describeHeader(JobEvidence job, Expression parse) {
    return job.evidence().threw("NumberFormatException")
            && parse.getLocation().equals(job.evidence().failure().sourceLocation())
            && job.findFailedLine()
                .filter(line ->
                    line.equals(job.readInputLines().getFirst()) && line.matches("[\\p{Alpha}_,]+"))
                .isPresent()
        ? "parses a column name of the header line as a number. Each file begins with a header, whose offset, the mapper's input key, is 0."
        : null;
  }
}
