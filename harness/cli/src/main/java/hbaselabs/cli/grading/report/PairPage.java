package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.grading.GradedSources;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.similarity.Fingerprinter;
import hbaselabs.cli.similarity.SimilarPair;
import hbaselabs.cli.skeleton.Solution;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The model of the page that shows a similar pair side by side. */
public record PairPage(
    SimilarPair pair, GradedSources sources, Function<Lab, Fingerprinter> fingerprinters) {
  /** The two versions of one path. A side that has no such file has an empty text. */
  public record FilePair(Listing left, Listing right) {}

  public List<FilePair> readFilePairs(Lab lab) {
    String otherStudent = pair.otherStudent();
    Fingerprinter fingerprinter = fingerprinters.apply(lab);
    SourceTree left = sources.readSources(pair.student(), lab);
    SourceTree right =
        otherStudent == null
            ? GradedSources.selectEditedFiles(
                Solution.read(lab).sources(), fingerprinter.skeleton())
            : sources.readSources(otherStudent, lab);
    Map<String, BitSet> leftShared = fingerprinter.findSharedText(left, right);
    Map<String, BitSet> rightShared = fingerprinter.findSharedText(right, left);
    Set<String> paths = new TreeSet<>(left.files().keySet());
    paths.addAll(right.files().keySet());
    return paths.stream()
        .map(path ->
            new FilePair(
                createListing(path, left, leftShared), createListing(path, right, rightShared)))
        .toList();
  }

  private static Listing createListing(
      String path, SourceTree tree, Map<String, BitSet> sharedText) {
    return new Listing(
        path,
        tree.files().getOrDefault(path, ""),
        sharedText.getOrDefault(path, new BitSet()),
        Set.of());
  }
}
