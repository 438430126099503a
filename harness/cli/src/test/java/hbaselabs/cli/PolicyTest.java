package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.SourceTree;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code grade --policy} on the class of {@link GradedClass}. In a table, ¶ is a line break. */
class PolicyTest {
  private static final String ROSTER =
      """
      ID,Name,Email,Login
      5001,Carla Cruz,cc@example.edu,007
      5002,Li Ming,lm@example.edu,042
      5003,Jo Roe,jr@example.edu,043
      5004,Li Ming,ml@example.edu,044
      """;

  @TempDir Path tempDirectory;
  private GradedClass grades;

  @BeforeEach
  void copyGrades() throws Exception {
    grades = GradedClass.copyTo(tempDirectory, GradedClass.Download.CANVAS).withRoster(ROSTER);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                                 | 6/3//
          points:¶late:¶overrides:¶# none yet                                | 6/3//
          points: {"01.1": 4.5}                                              | 9.5/6.5//
          points: {1.1: 0.1, 01.2: .2}                                       | 3.3/0.3//
          points: {01.3: 0}                                                  | 3/3/3/
          late: {percent: 20}                                                | 6/2.4//
          late:¶  percent: 12.5%                                             | 6/2.625//
          late: {percent: 100}                                               | 6/0//
          overrides: [{student: 5003, task: 01.3, points: 1.5, reason: r}]   | 6/3/4.5/
          overrides: [{student: 5004, task: 01.3, points: 3, reason: r}]     | 6/3//
          overrides: [{student: 5004, points: 0, reason: r}]                 | 6/3//0
          overrides: [{student: 007, task: 01.1, points: 0, reason: r}]      | 5/3//
          overrides: [{student: ML@example.edu, points: 1, reason: r}]       | 6/3//1
          overrides: [{student: "Cruz, Carla", points: 1, reason: r}]        | 1/3//
          overrides: [{student: liming, points: 1, reason: r}]               | 6/1//
          late: {percent: 50}¶overrides: [{student: 5002, task: 01.3, points: 3, reason: r}] | 6/3//
          late: {percent: 50}¶overrides: [{student: 5002, points: 5, reason: r}]             | 6/5//
          late: {percent: 50}¶overrides: [{student: 5002, late: false, reason: r}]           | 6/3//
          late: {percent: 50}¶overrides: [{student: 5001, late: true, reason: r}]            | 3/1.5//
          """)
  void computesTotals(String policy, String expectedTotals) throws Exception {
    var totals = grades.withPolicy(policy.replace('¶', '\n')).computeTotals();

    assertThat(
            String.join(
                "/",
                totals.get("5001"),
                totals.get("5002"),
                totals.get("5003"),
                totals.get("5004")))
        .isEqualTo(expectedTotals);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          points:¶  01.1: 1¶  01.10: 2                        | 3 | no task '01.10'
          points: {02.1: 1}                                   | 1 | 01.1 to 01.3
          points:¶  01.1: 1¶  "1.1": 2                        | 3 | listed twice
          points: {01.1: 4,5}                                 | 1 | decimal comma
          points:¶  01.1: 4,5                                 | 2 | Actual: '4,5'
          points:¶  01.1: -1                                  | 2 | Actual: '-1'
          points:¶  01.1:                                     | 2 | Expected one value
          points: {01.1: 0, 01.2: 0, 01.3: 0}                 | 1 | Every task is dropped
          late: {percent: 1}¶¶override: []                    | 3 | Unknown key 'override'
          late: {percent: 1}¶late: {percent: 2}               | 2 | 'late' appears twice
          late: 20                                            | 1 | keys: percent
          late: {percent: 120}                                | 1 | at most 100
          late:¶\tpercent: 1                                  | 2 | not valid YAML
          overrides:¶  student: 5001                          | 2 | Expected a list
          overrides:¶- points: 1¶  student: 5009¶  reason: r  | 3 | no student '5009'
          overrides:¶- {student: Li Ming, points: 1, reason: r}               | 2 | several rows
          overrides:¶- {student: 5001, points: 1}                             | 2 | 'reason' is missing
          overrides:¶- {student: 5001, points: 1, reason: a, b}               | 2 | in quotes
          overrides:¶- {student: 5001, task: , points: 1, reason: r}          | 2 | Expected one value
          overrides:¶- {student: 5001, task: 01.1, points: 10, reason: r}     | 2 | task 01.1 is 1
          overrides:¶- {student: 5001, late: false, points: 1, reason: r}     | 2 | of its own
          overrides:¶- {student: 5001, points: 1, reason: r}¶- {student: 007, points: 2, reason: r} | 3 | Line 2 already
          """)
  void errorNamesItsLineAndChangesNoFile(String policy, int line, String expectedText)
      throws Exception {
    SourceTree before = SourceTree.read(grades.resolve(""));

    assertThatThrownBy(() -> grades.withPolicy(policy.replace('¶', '\n')).writeReports())
        .isInstanceOf(CommandException.class)
        .hasMessageContainingAll("rules.yaml:" + line + ": ", expectedText);
    assertThat(SourceTree.read(grades.resolve(""))).isEqualTo(before);
  }

  @Test
  void policyShowsInFeedbackAndLastsUntilItsFileIsDeleted() throws Exception {
    grades
        .withPolicy(
            """
            \uFEFFpoints: {"01.1": 0, "01.2": 4.5}\r
            late: {percent: 20}\r
            overrides:\r
              - {student: "5002", task: "01.3", points: 1, reason: 申诉}\r
              - {student: "5003", points: 2, reason: oral exam}\r
            """)
        .writeReports();

    assertThat(grades.resolve("feedback/liming.txt"))
        .content()
        .startsWith(
            """
            liming: 4.4 of 7.5 points
            Override: task 01.3 gets 1 of 3, instead of 0 (申诉)
            Late penalty: 20% is deducted from each task, 1.1 of 5.5 in all

            01-sums
              0/0  01.1 Twice (dropped for everyone)
              3.6/4.5  01.2 Quadruple (reweighted from 2 for everyone)
              0.8/3  01.3 Negative
            """)
        .doesNotContain("oral exam");
    assertThat(grades.resolve("grades.csv")).content().contains("liming,4.4,4.4,7.5,", "申诉");
    assertThat(grades.computeTotals()).containsEntry("5002", "4.4").containsEntry("5003", "2");

    Files.delete(grades.resolve("policy.yaml"));
    grades.writeReports();

    assertThat(grades.resolve("feedback/liming.txt")).content().startsWith("liming: 3 of 6");
  }
}
