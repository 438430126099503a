package hbaselabs.cli.skeleton;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.SourceTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Keeps a lab's committed skeleton consistent with its solution. The digests in {@code
 * skeletons.sha256} distinguish an outdated skeleton file from an edited one, without git.
 */
public final class SkeletonSynchronizer {
  private final Path sourceDirectory;
  private final SourceTree expected;
  private final SourceTree actual;
  private final Path digestFile;

  /**
   * The files that a synchronization found out of date.
   *
   * @param edited the files that were left unchanged, because someone has edited them
   */
  public record Result(List<Path> written, List<Path> deleted, List<Path> edited) {}

  public SkeletonSynchronizer(Lab lab) {
    sourceDirectory = lab.getSourceDirectory();
    expected = Skeletons.load(lab);
    actual = SourceTree.read(sourceDirectory);
    digestFile = lab.getSolutionDirectory().resolve("skeletons.sha256");
  }

  /** Returns the committed files that differ from freshly derived ones. */
  public List<Path> findDriftedFiles() {
    List<Path> files = new ArrayList<>();
    expected.findDifferences(actual).forEach(name -> files.add(sourceDirectory.resolve(name)));
    if (!computeDigestLines().equals(readDigestLines())) {
      files.add(digestFile);
    }
    return files;
  }

  public Result synchronizeFiles() throws IOException {
    List<String> previousDigestLines = readDigestLines();
    var result = new Result(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (String name : expected.findDifferences(actual)) {
      Path file = sourceDirectory.resolve(name);
      String actualText = actual.files().get(name);
      String expectedText = expected.files().get(name);
      if (actualText != null && !previousDigestLines.contains(formatDigestLine(name, actualText))) {
        result.edited().add(file);
      } else if (expectedText == null) {
        Files.delete(file);
        result.deleted().add(file);
      } else {
        Files.createDirectories(file.getParent());
        Files.writeString(file, expectedText);
        result.written().add(file);
      }
    }
    Files.write(digestFile, computeDigestLines());
    return result;
  }

  private List<String> readDigestLines() {
    return SourceTree.readText(digestFile).lines().toList();
  }

  private List<String> computeDigestLines() {
    return expected.files().entrySet().stream()
        .map(file -> formatDigestLine(file.getKey(), file.getValue()))
        .toList();
  }

  private static String formatDigestLine(String name, String text) {
    return DigestUtils.sha256Hex(text) + "  " + name;
  }
}
