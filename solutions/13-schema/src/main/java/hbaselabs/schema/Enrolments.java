package hbaselabs.schema;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Who takes which course. A student takes many courses, and a course has many students. */
public interface Enrolments extends Store {
  /** Two ids. A student and a course can have the same id. */
  record Enrolment(String student, String course) {}

  /** Adds these enrolments. One that is there already stays, once. */
  void enrol(List<Enrolment> enrolments) throws IOException;

  /** Removes the enrolment, if it is there. */
  void withdraw(Enrolment enrolment) throws IOException;

  /** Returns the ids of the student's courses; none for an unknown student. */
  Set<String> coursesOf(String student) throws IOException;

  /** Returns the ids of the course's students; none for an unknown course. */
  Set<String> studentsOf(String course) throws IOException;
}
