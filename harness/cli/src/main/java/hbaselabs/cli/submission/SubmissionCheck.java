package hbaselabs.cli.submission;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.testkit.internal.process.PortablePaths;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a student's zip as {@code grade} does, and compares it with the student's files. */
public final class SubmissionCheck {
  private SubmissionCheck() {}

  /** Returns one sentence for each difference. */
  public static List<String> findDifferences(Path zipFile, List<Lab> labs) throws IOException {
    try (var staging = new TempDirectory()) {
      Submission submission = Submission.extract("", zipFile, labs, staging.path());
      Path root = submission.root();
      if (root == null) {
        return List.of("It would get no grade. " + submission.notes().getFirst() + ".");
      }
      List<String> differences = new ArrayList<>();
      submission.notes().forEach(note -> differences.add("The grader will note: " + note + "."));
      for (Lab lab : labs) {
        differences.addAll(compareFiles(lab, SourceTree.read(lab.getSourceDirectoryIn(root))));
      }
      return differences;
    }
  }

  private static List<String> compareFiles(Lab lab, SourceTree graded) throws IOException {
    List<String> differences = new ArrayList<>();
    Map<String, String> local = SourceTree.read(lab.getSourceDirectory()).files();
    for (var file : local.entrySet()) {
      String path = DisplayText.formatPath(lab.getSourceDirectory().resolve(file.getKey()));
      String gradedText = graded.files().get(file.getKey());
      if (gradedText == null) {
        differences.add(path + " will not be graded at that path.");
      } else if (!toCode(path, gradedText).equals(toCode(path, file.getValue()))) {
        differences.add(path + " will be replaced by another version.");
      } else if (SourceTree.hasByteOrderMark(file.getValue())
          && !SourceTree.hasByteOrderMark(gradedText)) {
        differences.add(path + " will be graded without its byte-order mark.");
      }
    }
    for (String path : listUnpackedSources(lab.getSourceDirectory(), local)) {
      differences.add(path + " is not in the zip, because of its name.");
    }
    return differences;
  }

  /** Finds Java files that {@link SourceTree} skips, such as those in a directory named 2024. */
  private static List<String> listUnpackedSources(Path directory, Map<String, String> packed)
      throws IOException {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(directory)) {
      return files
          .filter(file -> file.toFile().getName().matches("[^.#].*\\.java"))
          .filter(file -> !packed.containsKey(PortablePaths.relativize(directory, file)))
          .map(DisplayText::formatPath)
          .toList();
    }
  }

  private static String toCode(String path, String text) {
    return new SourceFile(path, text.getBytes(StandardCharsets.UTF_8), path.endsWith(".java"))
        .code();
  }
}
