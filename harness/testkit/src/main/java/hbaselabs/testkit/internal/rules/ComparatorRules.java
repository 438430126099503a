package hbaselabs.testkit.internal.rules;

import static hbaselabs.testkit.internal.rules.Finding.quote;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.filter.BinaryComparator;
import org.apache.hadoop.hbase.filter.BinaryPrefixComparator;
import org.apache.hadoop.hbase.filter.QualifierFilter;
import org.apache.hadoop.hbase.filter.RegexStringComparator;
import org.apache.hadoop.hbase.filter.SubstringComparator;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** A filter's operator and comparator, against the values in the rows that are missing or extra. */
final class ComparatorRules {
  static final List<Rule> RULES =
      List.of(
          ofComparison("substring-for-order", ComparatorRules::explainTextOrder),
          ofComparison("substring-for-equality", ComparatorRules::explainPartialMatch),
          ofComparison("comparator-encoding", ComparatorRules::explainEncoding),
          ofComparison("negative-number-order", ComparatorRules::explainNegativeNumber),
          ofComparison("text-number-order", ComparatorRules::explainDigitOrder),
          ofComparison("boundary-operator", ComparatorRules::explainBoundary),
          ofComparison("inverted-operator", ComparatorRules::explainInversion));

  private ComparatorRules() {}

  private static Rule ofComparison(
      String id, BiFunction<FilterComparison, Comparison, @Nullable String> explain) {
    return Rule.ofScan(
        id,
        Lesson.FILTERS,
        Evidence::isWrongResult,
        "\\w+Comparator|\\w*(Value|Row|Qualifier)Filter",
        (scan, evidence) ->
            FilterComparison.listIn(scan).stream()
                .filter(test -> !(test.filter() instanceof QualifierFilter))
                .flatMap(test ->
                    Stream.ofNullable(explain.apply(test, evidence.comparison()))
                        .map(explanation -> test.describe() + ". " + explanation))
                .findFirst()
                .orElse(null));
  }

  private static @Nullable String explainTextOrder(FilterComparison test, Comparison result) {
    return test.testsOrder()
            && (test.comparator() instanceof SubstringComparator
                || test.comparator() instanceof RegexStringComparator)
        ? "That comparator only says whether the text matches, so it works only with EQUAL and NOT_EQUAL. BinaryComparator gives an order."
        : null;
  }

  private static @Nullable String explainPartialMatch(FilterComparison test, Comparison result) {
    boolean partial =
        test.comparator() instanceof SubstringComparator
            || test.comparator() instanceof RegexStringComparator
            || test.comparator() instanceof BinaryPrefixComparator;
    String operand = Bytes.toString(test.comparator().getValue());
    List<byte[]> expected = test.listTestedValues(result.expectedRows());
    if (!partial
        || expected.isEmpty()
        || !expected.stream().map(Bytes::toString).allMatch(operand::equalsIgnoreCase)) {
      return null;
    }
    return test.listTestedValues(result.extraRows()).stream()
        .filter(value -> !Bytes.equals(value, expected.getFirst()))
        .map(value ->
            "That also matches %s. For equality, use BinaryComparator%s."
                .formatted(
                    quote(value),
                    test.comparator() instanceof RegexStringComparator
                        ? ", or anchor both ends of the expression"
                        : ""))
        .findFirst()
        .orElse(null);
  }

  private static @Nullable String explainEncoding(FilterComparison test, Comparison result) {
    String encoding = EncodingRules.describeNumberEncoding(test.comparator().getValue());
    List<byte[]> stored = test.listTestedValues(result.expectedRows());
    if (!(test.comparator() instanceof BinaryComparator) || encoding == null || stored.isEmpty()) {
      return null;
    }
    String storedEncoding = EncodingRules.describeNumberEncoding(stored.getFirst());
    return storedEncoding != null && !storedEncoding.equals(encoding)
        ? "That is %s, and the table holds %s, such as %s. HBase compares bytes, so encode both alike."
            .formatted(encoding, storedEncoding, quote(stored.getFirst()))
        : null;
  }

  private static @Nullable String explainNegativeNumber(FilterComparison test, Comparison result) {
    byte[] bound = test.comparator().getValue();
    List<byte[]> values = listMismatchedValues(test, result);
    return isByteOrder(test)
            && (bound.length == Integer.BYTES || bound.length == Long.BYTES)
            && !values.isEmpty()
            && values.stream()
                .allMatch(value -> value.length == bound.length && (value[0] < 0 || bound[0] < 0))
        ? "Bytes are compared unsigned, so negative numbers sort after all positive ones. "
            + (bound.length == Long.BYTES
                ? "LongComparator compares them as numbers."
                : "0 is the lowest int and -1 the highest, so a range that crosses zero is in two parts.")
        : null;
  }

  private static @Nullable String explainDigitOrder(FilterComparison test, Comparison result) {
    String bound = Bytes.toString(test.comparator().getValue());
    return isByteOrder(test) && bound.matches("\\d{1,18}")
        ? listMismatchedValues(test, result).stream()
            .map(Bytes::toString)
            .filter(value ->
                value.matches("\\d{1,18}")
                    && Integer.signum(value.compareTo(bound))
                        != Long.compare(Long.parseLong(value), Long.parseLong(bound)))
            .map(value ->
                "Text is compared byte by byte and not as a number, so '%s' sorts %s '%s'."
                    .formatted(value, value.compareTo(bound) < 0 ? "before" : "after", bound))
            .findFirst()
            .orElse(null)
        : null;
  }

  private static @Nullable String explainBoundary(FilterComparison test, Comparison result) {
    List<byte[]> values = listMismatchedValues(test, result);
    boolean inclusive = test.operator().name().endsWith("OR_EQUAL");
    return test.testsOrder()
            && (inclusive ? result.hasExtra() : result.hasMissing())
            && !values.isEmpty()
            && values.stream().allMatch(value -> Bytes.equals(value, test.comparator().getValue()))
        ? "The %s rows all have exactly that value, which %s %s."
            .formatted(
                inclusive ? "extra" : "missing",
                test.operator(),
                inclusive ? "includes" : "excludes")
        : null;
  }

  private static @Nullable String explainInversion(FilterComparison test, Comparison result) {
    byte[] bound = test.comparator().getValue();
    List<byte[]> missing = test.listTestedValues(result.missingRows());
    List<byte[]> extra = test.listTestedValues(result.extraRows());
    Predicate<byte[]> passes =
        value -> applyOperator(test.operator(), Bytes.compareTo(value, bound));
    return test.comparator() instanceof BinaryComparator
            && !missing.isEmpty()
            && !extra.isEmpty()
            && missing.stream().noneMatch(passes)
            && extra.stream().allMatch(passes)
        ? "That is false for every missing row, such as the one with %s, and true for every extra row. A filter keeps the rows for which \"stored value, operator, your value\" is true."
            .formatted(quote(missing.getFirst()))
        : null;
  }

  private static boolean applyOperator(CompareOperator operator, int order) {
    return switch (operator) {
      case LESS -> order < 0;
      case LESS_OR_EQUAL -> order <= 0;
      case EQUAL -> order == 0;
      case NOT_EQUAL -> order != 0;
      case GREATER_OR_EQUAL -> order >= 0;
      case GREATER -> order > 0;
      case NO_OP -> false;
    };
  }

  private static boolean isByteOrder(FilterComparison test) {
    return test.testsOrder() && test.comparator() instanceof BinaryComparator;
  }

  private static List<byte[]> listMismatchedValues(FilterComparison test, Comparison result) {
    return test.listTestedValues(
        Stream.concat(result.missingRows().stream(), result.extraRows().stream()).toList());
  }
}
