package hbaselabs.cli.submission;

import java.util.Optional;

/** A roster that its course system can import again, with marks. */
public sealed interface CourseSheet permits CanvasGradebook, MoodleWorksheet {
  static Optional<CourseSheet> parse(RosterTable table) {
    return CanvasGradebook.parse(table).or(() -> MoodleWorksheet.parse(table));
  }

  /** Returns the cells as they were read. */
  RosterTable table();

  /** Returns the cells that identify students, under English headings, at the same row indexes. */
  RosterTable toClassList();

  /** Whether this row is a student from the course system, and not a manually added row. */
  boolean isStudentRow(int rowIndex);
}
