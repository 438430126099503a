package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.grading.GradeResult;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.Marks;
import java.io.IOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.ByteOrderMark;

/** {@code grades.csv}. Points that are not known are blank, never zero. */
final class GradesCsv {
  private GradesCsv() {}

  static String render(Gradebook gradebook) throws IOException {
    List<Lab> labs = gradebook.assignment().labs();
    // Without a byte-order mark, Excel decodes the file in the system's code page.
    var text = new StringBuilder().append(ByteOrderMark.UTF_BOM);
    try (var csv = new CSVPrinter(text, CSVFormat.EXCEL)) {
      csv.print("student");
      for (Lab lab : labs) {
        csv.print(lab.id());
      }
      csv.printRecord("total", "max", "note", "id", "name");
      for (Marks marks : gradebook.rows()) {
        GradeResult result = marks.result();
        csv.print(escapeFormula(result.student()));
        for (Lab lab : labs) {
          csv.print(Marks.formatPoints(marks.sumPoints(lab.getTasks()), ""));
        }
        csv.printRecord(
            Marks.formatPoints(marks.total(), ""),
            Marks.formatPoints(gradebook.getMaxTotal()),
            escapeFormula(marks.formatNotes()),
            escapeFormula(result.identity().id()),
            escapeFormula(result.identity().name()));
      }
    }
    return text.toString();
  }

  /** Also escapes after a semicolon, which is Excel's delimiter in some locales. */
  static String escapeFormula(String cell) {
    return cell.replaceAll("\\p{Cntrl}", " ").replaceAll("(^|;)(?=\\s*[=+\\-@＝＋－＠])", "$1'");
  }
}
