package hbaselabs.cli.course;

import hbaselabs.cli.io.CommandException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One lab: its directories, metadata and tasks. */
public final class Lab {
  private final Path courseRoot;
  private final String id;
  private final LabMetadataCache metadataCache;
  private @Nullable LabMetadata metadata;
  private @Nullable PrivateTests privateTests;

  Lab(Path courseRoot, String id, LabMetadataCache metadataCache) {
    this.courseRoot = courseRoot;
    this.id = id;
    this.metadataCache = metadataCache;
  }

  public static List<Task> collectTasks(List<Lab> labs) {
    return labs.stream().flatMap(lab -> lab.getTasks().stream()).toList();
  }

  public static boolean anyUsesCluster(Collection<Lab> labs) {
    return labs.stream().anyMatch(lab -> lab.getMetadata().usesCluster());
  }

  public Path courseRoot() {
    return courseRoot;
  }

  /** Such as {@code 05-paging}. */
  public String id() {
    return id;
  }

  /** Such as {@code 05}. */
  public String number() {
    return id.substring(0, 2);
  }

  /** Such as {@code paging}. */
  public String topic() {
    return id.substring(3);
  }

  public Path getDirectory() {
    return courseRoot.resolve("labs").resolve(id);
  }

  public Path getPomFile() {
    return getDirectory().resolve("pom.xml");
  }

  /** Returns the directory that the student edits. */
  public Path getSourceDirectory() {
    return getSourceDirectoryIn(courseRoot);
  }

  /** Returns the source directory's path in another tree that has the course's layout. */
  public Path getSourceDirectoryIn(Path root) {
    return root.resolve("labs").resolve(id).resolve("src/main");
  }

  /** Returns the directory of the lesson's runnable examples, which need not exist. */
  public Path getExamplesDirectory() {
    return getDirectory().resolve("examples");
  }

  public Path getTestDirectory() {
    return getDirectory().resolve("src/test");
  }

  /** Returns the directory of the private tests, which need not exist. */
  public Path getPrivateTestDirectory() {
    return courseRoot.resolve("solutions").resolve(id).resolve("src/test");
  }

  /** Reads them once, so that a digest and every run use the same text. */
  public synchronized PrivateTests getPrivateTests() {
    if (privateTests == null) {
      privateTests = PrivateTests.read(this);
    }
    return privateTests;
  }

  /** Returns the directory to which the lab's POM copies tools such as Hive. */
  public Path getToolsDirectory() {
    return getDirectory().resolve(LabMetadata.TOOLS_DIRECTORY);
  }

  public boolean hasSolution() {
    return Files.isDirectory(courseRoot.resolve("solutions").resolve(id).resolve("src/main"));
  }

  /** Throws a {@link CommandException} in a handout that lacks this lab's solution. */
  public Path getSolutionDirectory() {
    if (!hasSolution()) {
      throw new CommandException("The solution of " + id + " is not in this handout.");
    }
    return courseRoot.resolve("solutions").resolve(id);
  }

  public Lesson readLesson() {
    return Lesson.read(getDirectory().resolve("README.md"));
  }

  public Lesson readDiscussion() {
    return Lesson.read(getSolutionDirectory().resolve("README.md"));
  }

  public synchronized LabMetadata getMetadata() {
    if (metadata == null) {
      metadata = metadataCache.load(this);
    }
    return metadata;
  }

  public List<Task> getTasks() {
    return getMetadata().tasks().stream().map(declaration -> new Task(this, declaration)).toList();
  }

  Optional<Task> findTask(int number) {
    return getTasks().stream().filter(task -> task.number() == number).findFirst();
  }

  @Override
  public String toString() {
    return id;
  }
}
