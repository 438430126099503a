package hbaselabs.cli.handout;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.PomModules;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.io.Templates;
import hbaselabs.cli.io.ZipBuilder;
import hbaselabs.cli.launcher.Launcher;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.cli.skeleton.Solution;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds a handout from an allowlist of paths, so that no other file can leak into it. */
public final class HandoutBuilder {
  private static final List<String> COMMON_FILES =
      List.of(
          "lab",
          "lab.cmd",
          ".mvn/maven.config",
          ".mvn/jvm.config",
          ".mvn/prepare-compilation.sh",
          ".mvn/test-java.sh",
          ".gitignore",
          ".gitattributes",
          "LICENSE",
          "NOTICE",
          "docs/commands.md",
          "docs/glossary.md",
          "docs/ide.md",
          "docs/mapreduce.md",
          "docs/old-api.md",
          "docs/real-tools.md",
          "docs/testkit.md",
          "harness/lab-build/pom.xml",
          "labs/pom.xml",
          "datasets/README.md");

  private final Course course;
  private final List<Lab> labs;
  private final boolean offline;

  /** {@code offline} adds every Maven artifact that {@code labs} need. */
  public HandoutBuilder(Course course, List<Lab> labs, boolean offline) {
    this.course = course;
    this.labs = labs;
    this.offline = offline;
  }

  /** Writes a handout with the solutions of {@code solvedLabs}. */
  public void writeHandout(List<Lab> solvedLabs, Path zipFile)
      throws IOException, InterruptedException {
    collectFiles(solvedLabs, List.of()).writeTo(zipFile, "hbase-labs/");
  }

  /**
   * Writes a Gradescope autograder: a handout without solutions, the private tests and two scripts.
   */
  public void writeAutograder(Path zipFile) throws IOException, InterruptedException {
    var zip = new ZipBuilder();
    collectFiles(List.of(), labs)
        .entries()
        .forEach((path, contents) -> zip.addContents("kit/" + path, contents));
    for (String script : List.of("setup.sh", "run_autograder")) {
      zip.addText(script, Templates.renderResource("handout/" + script, Map.of()));
    }
    zip.setManifestName("kit/" + HandoutManifest.FILE_NAME);
    zip.writeTo(zipFile, "");
  }

  private ZipBuilder collectFiles(List<Lab> solvedLabs, List<Lab> privateTestLabs)
      throws IOException, InterruptedException {
    List<String> paths = new ArrayList<>(COMMON_FILES);
    Launcher.MODULES.forEach(
        module -> Collections.addAll(paths, module + "/pom.xml", module + "/src/main"));
    paths.add("labs/" + course.getShellLab().id() + "/pom.xml");
    paths.add("labs/" + course.getHiveLab().id() + "/pom.xml");
    var zip = new ZipBuilder();
    for (Lab lab : labs) {
      String directory = "labs/" + lab.id();
      Collections.addAll(
          paths, directory + "/pom.xml", directory + "/README.md", directory + "/src/test");
      paths.add(directory + "/examples");
      SourceTree skeleton = Solution.read(lab).deriveSources(Set.of());
      zip.addTree(directory + "/src/main", skeleton);
      zip.addTree(Skeletons.getHandoutCopyPath(lab), skeleton);
    }
    for (Lab lab : solvedLabs) {
      Collections.addAll(
          paths, "solutions/" + lab.id() + "/README.md", "solutions/" + lab.id() + "/src/main");
    }
    privateTestLabs.forEach(lab -> paths.add("solutions/" + lab.id() + "/src/test"));
    for (String path : paths) {
      zip.addPath(course.root(), path);
    }
    List<String> labIds = labs.stream().map(Lab::id).toList();
    String pom = SourceTree.readText(course.root().resolve("pom.xml"));
    zip.addText(
        "pom.xml",
        PomModules.replaceLabs(PomModules.removeModule(pom, "harness/benchmark"), labIds));
    zip.addText(
        "README.md",
        Templates.renderResource("handout/README.md", Map.of("first", labIds.getFirst())));
    if (offline) {
      OfflineRepository.addTo(zip, course.getShellLab().id(), !solvedLabs.isEmpty());
    }
    zip.addBytes(
        HandoutManifest.FILE_NAME,
        HandoutManifest.of(Instant.now(), labIds, zip.entries()).toJson());
    zip.setManifestName(HandoutManifest.FILE_NAME);
    return zip;
  }
}
