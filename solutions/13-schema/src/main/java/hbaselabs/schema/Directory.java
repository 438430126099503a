package hbaselabs.schema;

import java.io.IOException;
import java.util.Set;

/** Students, changed by id and listed by department. Only one writer works at a time. */
public interface Directory extends Store {
  /** A student, who is in exactly one department. */
  record Member(String id, String name, String department) {}

  /** Adds the student, or replaces all that is known under this id. */
  void save(Member member) throws IOException;

  /** Removes the student with this id, if there is one. */
  void delete(String id) throws IOException;

  /** Returns the students who are in the department now, each as last saved. */
  Set<Member> inDepartment(String department) throws IOException;
}
