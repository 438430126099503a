package hbaselabs.cli.course;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.TreeSet;

/** One task of a lab. */
public record Task(Lab lab, TaskDeclaration declaration) {
  /** Such as {@code 05.2}. */
  public String id() {
    return lab.number() + "." + number();
  }

  public int number() {
    return declaration.number();
  }

  public String title() {
    return declaration.title();
  }

  public int points() {
    return declaration.points();
  }

  /** The timeout of each of its tests. */
  public Duration timeout() {
    return Duration.ofSeconds(declaration.timeoutSeconds());
  }

  public Path getTestFile() {
    return lab.getTestDirectory().resolve(declaration.testFile());
  }

  public String getTestClassName() {
    return declaration.getClassName();
  }

  /** Returns the ids of this task and of the transitive closure of its {@code buildsOn}. */
  public Set<String> collectRequiredTaskIds() {
    Set<String> ids = new TreeSet<>(Set.of(id()));
    declaration.buildsOn().stream()
        .filter(prerequisite -> prerequisite < number())
        .flatMap(prerequisite -> lab.findTask(prerequisite).stream())
        .forEach(prerequisite -> ids.addAll(prerequisite.collectRequiredTaskIds()));
    return ids;
  }

  @Override
  public String toString() {
    return id() + " " + title();
  }
}
