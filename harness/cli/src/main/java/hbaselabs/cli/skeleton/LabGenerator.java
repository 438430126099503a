package hbaselabs.cli.skeleton;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.PomModules;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.SourceVersion;

/** Creates a new lab from templates. */
public final class LabGenerator {
  private static final Map<String, String> PATH_BY_TEMPLATE =
      Map.of(
          "pom.xml", "labs/@id@/pom.xml",
          "lesson.md", "labs/@id@/README.md",
          "example.txt", "labs/@id@/examples/AirportName.java",
          "test.txt", "labs/@id@/src/test/java/hbaselabs/@package@/CityReaderTest.java",
          "solution.txt", "solutions/@id@/src/main/java/hbaselabs/@package@/CityReader.java",
          "discussion.md", "solutions/@id@/README.md",
          "proof.yaml", "solutions/@id@/proof/@number@.1.yaml");

  private LabGenerator() {}

  /** Writes the lab, its solution and its skeleton, and adds it to the root POM. */
  public static Lab generateLab(CliOptions options, String id) throws IOException {
    Path root = options.courseDirectory();
    validateId(root, id);
    String topic = id.substring(3);
    String packageName = topic.replace("-", "");
    var values =
        Map.of(
            "id",
            id,
            "number",
            id.substring(0, 2),
            "package",
            SourceVersion.isName(packageName) ? packageName : packageName + "lab",
            "topic",
            topic.replace('-', ' '));
    for (var template : PATH_BY_TEMPLATE.entrySet()) {
      AtomicFiles.writeString(
          root.resolve(Templates.replacePlaceholders(template.getValue(), values)),
          Templates.renderResource("skeleton/" + template.getKey(), values));
    }
    Course course = Course.load(options);
    Lab lab = course.getLab(id);
    var _ = new SkeletonSynchronizer(lab).synchronizeFiles();
    Path pomFile = root.resolve("pom.xml");
    Files.writeString(
        pomFile,
        PomModules.replaceLabs(
            Files.readString(pomFile), course.labs().stream().map(Lab::id).toList()));
    return lab;
  }

  private static void validateId(Path root, String id) {
    if (!Course.LAB_ID.matcher(id).matches()) {
      throw new CommandException(
          "'%s' is not a valid lab id. Use two digits and lower-case words: 50-my-topic."
              .formatted(id));
    }
    for (String parent : List.of("labs", "solutions")) {
      for (String existing :
          Objects.requireNonNullElse(root.resolve(parent).toFile().list(), new String[0])) {
        if (existing.startsWith(id.substring(0, 3))) {
          throw new CommandException(
              "%s/%s has that number. Choose another.".formatted(parent, existing));
        }
      }
    }
  }
}
