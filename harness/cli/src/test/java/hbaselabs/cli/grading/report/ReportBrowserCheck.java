package hbaselabs.cli.grading.report;

import static hbaselabs.cli.similarity.Disguises.disguise;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.similarity.PagingAnswers;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the report in Chromium, from {@code file:} URLs and with no network. */
class ReportBrowserCheck {
  private static final String MARKUP = "\"'></script></title><img src=x onerror=alert(1)>";
  private static final String NAMES = "#grid tbody th";
  private static final String LONG_NOTE = "review: " + "word ".repeat(300) + "end";

  @TempDir static Path tempDirectory;
  private static ReportFixture report;
  private static Browser browser;

  @BeforeAll
  static void writeReportAndStartBrowser() throws Exception {
    Map<String, SourceTree> answers = PagingAnswers.readAnswers();
    SourceTree original = answers.get("h08");
    List<String> lines = original.files().get("java/hbaselabs/paging/Pager.java").lines().toList();
    Failure limit =
        Failure.of(FailureKind.WRONG_ANSWER, "Expected 3 rows. Actual: 12 rows.")
            .withCause("limit-rule", "The limit is wrong.\nLesson: labs/03-scans/README.md");
    report = new ReportFixture(tempDirectory);
    report.addRow(
        "ana",
        original,
        Map.of(
            "05.2",
            limit.withSourceLocation(
                "labs/05-paging/src/main/java/hbaselabs/paging/Pager.java:"
                    + (lines.indexOf("    scan.setLimit(size);") + 1))),
        LONG_NOTE);
    report.addRow("bo", disguise(original, "copied"), Map.of());
    report.addRow(
        "cy",
        answers.get("h09"),
        Map.of("05.1", limit, "05.4", limit, "05.5", limit, "05.6", limit, "05.7", limit));
    report.addRow(
        "李明", answers.get("h16"), Map.of("05.1", Failure.of(FailureKind.SKIPPED, "No YARN")));
    report.addRow(
        "z" + MARKUP,
        answers.get("h26").mapFiles((_, text) -> text + "// " + MARKUP),
        Map.of("05.1", Failure.of(FailureKind.WRONG_ANSWER, MARKUP).withTestName(MARKUP)),
        MARKUP);
    report.writeReport();
    browser = new Browser(tempDirectory);
    browser.startSession();
  }

  @AfterAll
  static void closeBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void openReport() throws Exception {
    browser.openFile(report.resolveOutput("report.html"));
  }

  @AfterEach
  void checkConsoleHasNoError() throws Exception {
    assertThat(browser.readConsole()).isEmpty();
  }

  @Test
  void sortsByPointsAndByTask() throws Exception {
    browser.click(".columns th:nth-child(2) button");
    assertThat(browser.readTexts(NAMES)).startsWith("李明", "cy").endsWith("bo");

    browser.click(".columns th:nth-child(2) button");
    assertThat(browser.readTexts(NAMES)).startsWith("bo").endsWith("cy", "李明");

    browser.click("button[title^='05.2']");
    assertThat(browser.readTexts(NAMES)).startsWith("ana");
    assertThat(browser.readTexts("[aria-sort=ascending]")).containsExactly("2");
  }

  @Test
  void filtersByKindAndByText() throws Exception {
    browser.click("option[value=blank]");
    assertThat(browser.readTexts(NAMES)).containsExactly("李明");

    browser.click("option[value=similar]");
    assertThat(browser.readTexts(NAMES)).containsExactly("ana", "bo");

    browser.typeText("#search", "REVIEW");
    assertThat(browser.readTexts(NAMES)).containsExactly("ana");
    assertThat(browser.readTexts("#row-count")).containsExactly("1 of 5 shown");
  }

  @Test
  void cellLeadsToFailureItsLineAndItsCost() throws Exception {
    browser.click("#grid td.failed a");

    assertThat(browser.readTexts("h1")).containsExactly("ana");
    assertThat(browser.readTexts(":target").getFirst())
        .contains("05.2", "failed, 0 of 3", "Actual: 12 rows.", "The limit is wrong.");
    assertThat(browser.readTexts(":target .failing")).containsExactly("    scan.setLimit(size);");
    assertThat(browser.readTexts(".file .failing")).containsExactly("    scan.setLimit(size);");
    assertThat(browser.readTexts("#notes li")).startsWith(LONG_NOTE);
  }

  @Test
  void groupsFailuresByRuleWithItsLesson() throws Exception {
    assertThat(browser.readTexts(".group .count")).containsExactly("2 students", "1 student");
    assertThat(browser.readTexts(".group summary").getFirst())
        .contains("limit-rule", "05.1, 05.2, 05.4", "labs/03-scans/README.md");

    browser.click(".group summary");
    browser.click(".group a");
    assertThat(browser.readTexts("h1")).containsExactly("cy");
  }

  @Test
  void showsPairSideBySideWithOnlyMatchesMarked() throws Exception {
    browser.click(".pairs a");

    assertThat(browser.readTexts("figure:first-child mark"))
        .contains("long rowsToSkip = (long) (pageNumber - 1) * pageSize;")
        .noneMatch(text -> text.contains("class "));
    assertThat(browser.readTexts("figure:last-child mark"))
        .anyMatch(text -> text.contains("copied"));
    assertThat(
            browser
                .evaluate(
                    "new Set([...document.querySelector('.sides').children].map(e => e.offsetTop)).size")
                .asInt())
        .isEqualTo(1);
  }

  @Test
  void studentsTextStaysText() throws Exception {
    assertThat(browser.readTexts(NAMES)).contains("z" + MARKUP);
    assertThat(browser.evaluate("document.images.length").asInt()).isZero();

    browser.openFile(report.getStudentPage("z" + MARKUP));
    assertThat(browser.evaluate("document.title").asString()).contains(MARKUP);
    assertThat(browser.readTexts("#notes li")).containsExactly(MARKUP);
    assertThat(browser.readTexts(".code li")).contains("// " + MARKUP);
    assertThat(browser.evaluate("document.images.length").asInt()).isZero();
  }

  @Test
  void contentSecurityPolicyBlocksOtherScripts() throws Exception {
    browser.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'window.hasRun = true'}))");

    assertThat(browser.evaluate("'hasRun' in window").asBoolean()).isFalse();
    assertThat(browser.readConsole())
        .singleElement()
        .asString()
        .contains("Content Security Policy");
  }
}
