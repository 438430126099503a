package hbaselabs.schema;

import java.io.IOException;
import java.util.List;

/** Visits to each course's web page: up to 50 a day for a course, kept for ever. */
public interface Visits extends Store {
  /**
   * One visit. Two students can come in the same millisecond; one student cannot come twice in it.
   *
   * @param millis the time since 1970, in the past
   */
  record Visit(String course, String student, long millis) {}

  /** Adds visits, which may come in any order. */
  void add(List<Visit> visits) throws IOException;

  /**
   * Returns the course's newest visits, newest first. Those of one millisecond come in any order.
   *
   * @param count the most visits to return; at least 1
   */
  List<Visit> latest(String course, int count) throws IOException;
}
