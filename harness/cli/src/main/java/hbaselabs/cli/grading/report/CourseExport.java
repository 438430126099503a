package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.grading.GradeStore;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.GradingInputs;
import hbaselabs.cli.grading.Marks;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.submission.CanvasGradebook;
import hbaselabs.cli.submission.MoodleWorksheet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * The files to upload to Canvas or Moodle. They omit a student who has no mark, because Canvas
 * takes a blank cell as an order to erase the grade.
 */
final class CourseExport {
  private static final int SCALED_DECIMALS = 2;

  /** Canvas's cells for a student who is excused, or who cannot be graded by an import. */
  private static final List<String> CANVAS_EXEMPTIONS = List.of("EX", "N/A");

  private final Gradebook gradebook;
  private final GradingInputs inputs;
  private final GradeStore store;
  private final Map<String, byte[]> files = new HashMap<>();
  private final List<String> notices = new ArrayList<>();

  /** Renders the files. The feedback files must be up to date. */
  CourseExport(Gradebook gradebook, GradingInputs inputs, GradeStore store) throws IOException {
    this.gradebook = gradebook;
    this.inputs = inputs;
    this.store = store;
    switch (inputs.roster().getSheet().orElse(null)) {
      case CanvasGradebook sheet -> exportToCanvas(sheet);
      case MoodleWorksheet sheet -> exportToMoodle(sheet);
      case null -> {
        if (!inputs.roster().isEmpty()) {
          notices.add(
              "There is no file to upload, because the roster is not Canvas's gradebook export or Moodle's grading worksheet, with its columns as downloaded.");
        }
      }
    }
  }

  /** Returns the contents by file name. */
  Map<String, byte[]> getFiles() {
    return files;
  }

  /** Returns what the instructor should know before uploading, or why there is no file. */
  List<String> getNotices() {
    return notices;
  }

  private void exportToCanvas(CanvasGradebook sheet) throws IOException {
    List<CanvasGradebook.Column> columns = sheet.listColumns();
    String id = inputs.canvasColumnId();
    Optional<CanvasGradebook.Column> column =
        columns.stream().filter(candidate -> candidate.id().equals(id)).findFirst();
    if (column.isEmpty() && !(columns.isEmpty() && id.isEmpty())) {
      notices.add(
          "%s was not written, because %s. Run the same command with --column and the title or the number of one of: %s. No one is graded again."
              .formatted(
                  GradeStore.CANVAS_FILE,
                  id.isEmpty()
                      ? "the roster has several assignments, and does not say which is this one"
                      : "the roster lacks the assignment (" + id + ") of the last run",
                  GradingInputs.formatColumns(columns)));
      return;
    }
    SortedMap<Integer, Marks> marksByRow = matchSheetRows();
    List<Marks> exempt = new ArrayList<>();
    for (int row : List.copyOf(marksByRow.keySet())) {
      if (column.isPresent()
          && CANVAS_EXEMPTIONS.contains(sheet.table().getValue(row, column.get().index()))) {
        exempt.add(marksByRow.remove(row));
      }
    }
    addOmissionNotice("excused or N/A in Canvas", exempt);
    String heading = column.map(CanvasGradebook.Column::getHeading).orElseGet(this::createTitle);
    Optional<BigDecimal> pointsPossible =
        column.isPresent() ? column.get().pointsPossible() : Optional.of(gradebook.getMaxTotal());
    BigDecimal maxGrade =
        pointsPossible.filter(points -> points.signum() > 0).orElseGet(gradebook::getMaxTotal);
    List<String> header = sheet.getIdentityCells(sheet.headerIndex());
    List<String> pointsRow = new ArrayList<>(Collections.nCopies(header.size(), ""));
    pointsRow.set(0, "    Points Possible");
    List<List<String>> rows = new ArrayList<>();
    // Canvas finds the assignment by the number in its heading, so the title can be escaped.
    rows.add(appendCell(header, GradesCsv.escapeFormula(heading)));
    rows.add(appendCell(pointsRow, Marks.formatPoints(pointsPossible, "")));
    marksByRow.forEach((row, marks) ->
        rows.add(
            appendCell(
                sheet.getIdentityCells(row).stream().map(GradesCsv::escapeFormula).toList(),
                formatGrade(marks, maxGrade))));
    files.put(GradeStore.CANVAS_FILE, renderCsv(rows));
    addSummary(
        GradeStore.CANVAS_FILE,
        marksByRow.size(),
        (column.isPresent() ? " for '%s'" : " for a new assignment, '%s'").formatted(heading),
        maxGrade);
  }

  private String createTitle() {
    return gradebook.assignment().labs().stream()
        .map(Lab::number)
        .collect(Collectors.joining(" ", "HBase Labs ", ""));
  }

  private void exportToMoodle(MoodleWorksheet sheet) throws IOException {
    Optional<BigDecimal> maxGrade = sheet.findMaxGrade();
    if (!sheet.hasStatusColumn() || maxGrade.isEmpty()) {
      notices.add(
          GradeStore.MOODLE_FILE
              + " was not written, because "
              + (sheet.hasStatusColumn()
                  ? "the worksheet has a scale, or lacks some of its columns. Set the assignment's grade type to Point, and use the worksheet as Moodle wrote it."
                  : "the worksheet's status column was not found. Change its heading to Status."));
      return;
    }
    SortedMap<Integer, Marks> marksByRow = matchSheetRows();
    List<List<String>> rows = new ArrayList<>(List.of(sheet.getImportHeader()));
    SortedMap<String, byte[]> feedback = new TreeMap<>();
    for (var entry : marksByRow.entrySet()) {
      rows.add(
          sheet.getImportRow(entry.getKey(), formatGrade(entry.getValue(), maxGrade.get())).stream()
              .map(CourseExport::escapeForMoodle)
              .toList());
      // Moodle reads the number after the first underscore, and ignores the name before it.
      feedback.put(
          "Participant_%s_assignsubmission_file_feedback.txt"
              .formatted(sheet.getParticipantNumber(entry.getKey())),
          Files.readAllBytes(store.getFeedbackFile(entry.getValue().result().student())));
    }
    files.put(GradeStore.MOODLE_FILE, renderCsv(rows));
    addSummary(GradeStore.MOODLE_FILE, marksByRow.size(), "", maxGrade.get());
    if (sheet.mayHaveGroups()) {
      notices.add(
          GradeStore.MOODLE_FEEDBACK_FILE
              + " was not written, because the worksheet seems to have groups. Moodle would take each student's number for a group's, and send the feedback to other students.");
    } else {
      files.put(GradeStore.MOODLE_FEEDBACK_FILE, renderZip(feedback));
    }
  }

  /** Moodle's CSV reader takes a backslash before a quote as an escape. A lone dash is no date. */
  private static String escapeForMoodle(String cell) {
    return cell.equals("-") ? cell : GradesCsv.escapeFormula(cell).replace('\\', '/');
  }

  /** Returns the marks to export by the sheet's row index, and adds notices for those omitted. */
  private SortedMap<Integer, Marks> matchSheetRows() {
    Map<Optional<Integer>, List<Marks>> candidatesByRow =
        gradebook.rows().stream()
            .filter(marks -> marks.total().isPresent())
            .collect(
                Collectors.groupingBy(
                    marks -> inputs.roster().findSheetRow(marks.result().identity())));
    long blankCount = gradebook.rows().stream().filter(marks -> marks.total().isEmpty()).count();
    if (blankCount > 0) {
      notices.add(
          "Not exported (no mark): %s. An upload leaves their grades as they are."
              .formatted(DisplayText.formatCount(blankCount, "row")));
    }
    SortedMap<Integer, Marks> marksByRow = new TreeMap<>();
    candidatesByRow.forEach((row, candidates) -> {
      if (row.isEmpty()) {
        addOmissionNotice("not on the course system's roster", candidates);
      } else if (candidates.stream()
              .map(marks -> Marks.formatPoints(marks.total(), ""))
              .distinct()
              .count()
          > 1) {
        addOmissionNotice("one student with different marks", candidates);
      } else {
        marksByRow.put(row.get(), candidates.getFirst());
      }
    });
    return marksByRow;
  }

  private String formatGrade(Marks marks, BigDecimal maxGrade) {
    BigDecimal total = marks.total().orElseThrow();
    return Marks.formatPoints(
        isScaled(maxGrade)
            ? total
                .multiply(maxGrade)
                .divide(gradebook.getMaxTotal(), SCALED_DECIMALS, RoundingMode.HALF_UP)
            : total);
  }

  private boolean isScaled(BigDecimal maxGrade) {
    return maxGrade.compareTo(gradebook.getMaxTotal()) != 0;
  }

  private void addSummary(String fileName, int markCount, String target, BigDecimal maxGrade) {
    String scaling =
        isScaled(maxGrade)
            ? ", scaled from %s points to %s"
                .formatted(
                    Marks.formatPoints(gradebook.getMaxTotal()), Marks.formatPoints(maxGrade))
            : "";
    notices.addFirst(
        "%s has %s%s%s."
            .formatted(fileName, DisplayText.formatCount(markCount, "mark"), target, scaling));
  }

  private void addOmissionNotice(String reason, Collection<Marks> omitted) {
    if (!omitted.isEmpty()) {
      notices.add(
          omitted.stream()
              .map(marks -> marks.result().student())
              .collect(Collectors.joining(", ", "Not exported (" + reason + "): ", ".")));
    }
  }

  private static List<String> appendCell(List<String> cells, String cell) {
    return Stream.concat(cells.stream(), Stream.of(cell)).toList();
  }

  private static byte[] renderZip(Map<String, byte[]> entries) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** Both systems read commas and decimal points in any locale. Canvas can misread a BOM. */
  private static byte[] renderCsv(List<List<String>> rows) throws IOException {
    var text = new StringBuilder();
    try (var csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
      csv.printRecords(rows);
    }
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }
}
