package hbaselabs.cli.course;

import java.util.List;

/**
 * The values of one {@code @Task} annotation.
 *
 * @param testFile the annotated class's file, relative to the lab's {@code src/test}
 * @param line the line of the annotation's {@code number}
 */
public record TaskDeclaration(
    int number,
    String title,
    int points,
    List<Integer> buildsOn,
    int timeoutSeconds,
    String testFile,
    long line) {
  public String getClassName() {
    return testFile.replaceAll("^java/|\\.java$", "").replace('/', '.');
  }
}
