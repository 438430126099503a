package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.Marks;
import hbaselabs.cli.submission.Identity;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** {@code grades.xlsx}. Cells are typed, so an id keeps its zeros and no text is a formula. */
final class GradesWorkbook {
  private static final String TEXT_FORMAT = "@";

  private GradesWorkbook() {}

  static byte[] render(Gradebook gradebook) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var workbook = new Workbook(bytes, "HBase Labs", null)) {
      writeGrades(workbook.newWorksheet("Grades"), gradebook);
      writeTasks(workbook.newWorksheet("Tasks"), gradebook);
    }
    return bytes.toByteArray();
  }

  private static void writeGrades(Worksheet sheet, Gradebook gradebook) {
    List<Task> tasks = gradebook.assignment().getTasks();
    List<String> headings = new ArrayList<>(List.of("student", "id", "name"));
    tasks.forEach(task -> headings.add(task.id()));
    headings.addAll(List.of("total", "max", "note"));
    writeHeader(sheet, headings);
    int row = 1;
    for (Marks marks : gradebook.rows()) {
      Identity identity = marks.result().identity();
      int column = 0;
      for (String text : List.of(identity.student(), identity.id(), identity.name())) {
        writeText(sheet, row, column++, text);
      }
      for (Task task : tasks) {
        writePoints(sheet, row, column++, marks.getPoints(task));
      }
      writePoints(sheet, row, column++, marks.total());
      sheet.value(row, column++, gradebook.getMaxTotal());
      writeText(sheet, row++, column, marks.formatNotes());
    }
    sheet.freezePane(1, 1);
  }

  private static void writeTasks(Worksheet sheet, Gradebook gradebook) {
    writeHeader(sheet, List.of("task", "title", "max"));
    int row = 1;
    for (Task task : gradebook.assignment().getTasks()) {
      writeText(sheet, row, 0, task.id());
      writeText(sheet, row, 1, task.title());
      sheet.value(row++, 2, gradebook.getMaxPoints(task));
    }
  }

  private static void writeHeader(Worksheet sheet, List<String> headings) {
    for (int column = 0; column < headings.size(); column++) {
      sheet.value(0, column, headings.get(column));
      sheet.style(0, column).format(TEXT_FORMAT).bold().set();
    }
  }

  /** The text format keeps it text when the instructor edits the cell. */
  private static void writeText(Worksheet sheet, int row, int column, String text) {
    if (!text.isEmpty()) {
      sheet.value(row, column, text);
      sheet.style(row, column).format(TEXT_FORMAT).set();
    }
  }

  private static void writePoints(
      Worksheet sheet, int row, int column, Optional<BigDecimal> points) {
    points.ifPresent(value -> sheet.value(row, column, value));
  }
}
