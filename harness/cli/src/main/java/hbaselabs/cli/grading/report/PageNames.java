package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Task;
import hbaselabs.cli.similarity.SimilarPair;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** The names of the report's pages. Digests are safe in a URL, and the same in every run. */
public final class PageNames {
  /** The directory of all pages but {@code report.html}, which is beside it. */
  public static final String DIRECTORY = "report";

  static final Pattern PAGE_NAME = Pattern.compile("(student|pair)-[0-9a-f]{16}\\.html");

  private PageNames() {}

  public static String getStudentPage(String student) {
    return formatName("student", student);
  }

  public static String getPairPage(SimilarPair pair) {
    return formatName("pair", String.join("\0", pair.listStudents()));
  }

  /** Returns the id of the task's section on a student's page. */
  public static String getAnchor(Task task) {
    return "task-" + task.id();
  }

  private static String formatName(String prefix, String key) {
    return prefix + "-" + DigestUtils.sha256Hex(key).substring(0, 16) + ".html";
  }
}
