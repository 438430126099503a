package hbaselabs.cli.similarity;

import hbaselabs.cli.CourseFixture;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.skeleton.Skeletons;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Twelve independent, model-written answers to lab 05, all in a conventional style. */
public final class PagingAnswers {
  private PagingAnswers() {}

  public static List<Lab> selectLabs(String ranges) throws IOException {
    return new CourseFixture(CourseFixture.HOME).loadCourse().selectLabs(ranges);
  }

  /** Returns each student's sources. They have no imports, so they parse but do not compile. */
  public static SortedMap<String, SourceTree> readAnswers() throws IOException {
    SourceTree skeleton = Skeletons.load(selectLabs("05").getFirst());
    SortedMap<String, SourceTree> answers = new TreeMap<>();
    IOUtils.resourceToString("/similarity/paging-answers.txt", StandardCharsets.UTF_8)
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(" ", 3))
        .forEach(fields ->
            answers.put(
                fields[0],
                answers
                    .getOrDefault(fields[0], skeleton)
                    .mapFiles((path, text) ->
                        path.endsWith("/" + fields[1] + ".java")
                            ? insertAnswer(text, fields[2])
                            : text)));
    return answers;
  }

  private static String insertAnswer(String skeleton, String answer) {
    String body = StringUtils.substringBefore(answer, " ++ ").replaceAll("(?<=[;{}]) ", "\n    ");
    return StringUtils.substringBeforeLast(
            skeleton.replaceFirst("throw new NotDoneYet.*", Matcher.quoteReplacement(body)), "}")
        + StringUtils.substringAfter(answer, " ++ ")
        + "}\n";
  }
}
