package hbaselabs.schema;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Each student's grades, with the titles of the courses: in SQL, a join. */
public interface Transcripts extends Store {
  /** A student's points in a course, from 0 to 100. */
  record Grade(String student, String course, int points) {}

  /** One line of a transcript. */
  record Line(String course, String title, int points) {}

  /** Adds courses, or renames them. The map's keys are the ids. */
  void saveTitles(Map<String, String> titles) throws IOException;

  /** Adds grades, or replaces earlier ones. Each course has a title by now. */
  void saveGrades(List<Grade> grades) throws IOException;

  /**
   * Returns a line for each course in which the student has a grade, with the course's title as it
   * is now. The order is that of the courses' ids, as text. An unknown student has no lines.
   */
  List<Line> transcriptOf(String student) throws IOException;
}
