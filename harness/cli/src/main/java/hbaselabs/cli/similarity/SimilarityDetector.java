package hbaselabs.cli.similarity;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.skeleton.Solution;
import hbaselabs.cli.skeleton.SolutionBlock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares a class's submissions. Only one lab's fingerprints are in memory at a time. */
public final class SimilarityDetector {
  /** A group of n copies has about n² pairs. This keeps a number that is linear in n. */
  private static final int MAX_PAIRS_PER_STUDENT = 3;

  /** What is known of one student's submission. */
  private static final class Evidence {
    final String student;
    final Map<Lab, Integer> fingerprintCounts = new HashMap<>();
    final List<Lab> labsWithMarkers = new ArrayList<>();
    final Map<Lab, Overlap> solutionOverlaps = new LinkedHashMap<>();
    final Map<Integer, Map<Lab, Overlap>> neighborOverlaps = new TreeMap<>();

    Evidence(String student) {
      this.student = student;
    }
  }

  private SimilarityDetector() {}

  /**
   * Returns the similar pairs, the most similar first. Each student who is similar to anyone is in
   * at least one.
   *
   * @param sourceReader returns a student's sources of a lab, which may be empty
   */
  public static List<SimilarPair> findSimilarPairs(
      List<Lab> labs, List<String> students, BiFunction<String, Lab, SourceTree> sourceReader) {
    List<Evidence> submissions = students.stream().map(Evidence::new).toList();
    labs.forEach(lab -> compareLab(lab, submissions, sourceReader));
    List<SimilarPair> pairs = new ArrayList<>();
    for (Evidence own : submissions) {
      int totalCount = own.solutionOverlaps.values().stream().mapToInt(Overlap::totalCount).sum();
      createPair(own.student, null, own.solutionOverlaps, totalCount, 1, own.labsWithMarkers)
          .ifPresent(pairs::add);
      own.neighborOverlaps.entrySet().stream()
          .flatMap(entry ->
              createStudentPair(
                  own, submissions.get(entry.getKey()), entry.getValue(), students.size())
                  .stream())
          .sorted(
              Comparator.comparingInt((SimilarPair pair) -> pair.labs().size())
                  .thenComparingInt(SimilarPair::percent)
                  .reversed())
          .limit(MAX_PAIRS_PER_STUDENT)
          .forEach(pairs::add);
    }
    // Both students of a pair may have selected it.
    Map<List<String>, SimilarPair> distinctPairs = new LinkedHashMap<>();
    for (SimilarPair pair : pairs) {
      distinctPairs.putIfAbsent(pair.listStudents(), pair);
    }
    return distinctPairs.values().stream()
        .sorted(Comparator.comparingInt(SimilarPair::percent).reversed())
        .toList();
  }

  private static void compareLab(
      Lab lab, List<Evidence> submissions, BiFunction<String, Lab, SourceTree> sourceReader) {
    var fingerprinter = new Fingerprinter(lab);
    List<long[]> fingerprints = new ArrayList<>();
    for (Evidence own : submissions) {
      SourceTree sources = sourceReader.apply(own.student, lab);
      fingerprints.add(fingerprinter.computeFingerprints(sources));
      if (lab.hasSolution()
          && sources.files().values().stream().anyMatch(SolutionBlock::containsMarker)) {
        own.labsWithMarkers.add(lab);
      }
    }
    var index =
        new LabIndex(
            fingerprints,
            lab.hasSolution()
                ? fingerprinter.computeFingerprints(Solution.read(lab).sources())
                : new long[0]);
    IntStream.range(0, submissions.size())
        .forEach(student -> {
          Evidence own = submissions.get(student);
          own.fingerprintCounts.put(lab, index.countFingerprints(student));
          own.solutionOverlaps.put(lab, index.compareWithSolution(student));
          index
              .findNeighbors(student)
              .forEach((other, overlap) ->
                  own.neighborOverlaps
                      .computeIfAbsent(other, _ -> new LinkedHashMap<>())
                      .put(lab, overlap));
        });
  }

  private static Optional<SimilarPair> createStudentPair(
      Evidence own, Evidence other, Map<Lab, Overlap> overlaps, int classSize) {
    int totalCount =
        own.fingerprintCounts.entrySet().stream()
            .mapToInt(lab ->
                Math.min(lab.getValue(), other.fingerprintCounts.getOrDefault(lab.getKey(), 0)))
            .sum();
    return own.student.compareTo(other.student) < 0
        ? createPair(own.student, other.student, overlaps, totalCount, classSize, List.of())
        : createPair(other.student, own.student, overlaps, totalCount, classSize, List.of());
  }

  /** {@code totalCount} covers all labs, also those that are not in {@code overlaps}. */
  private static Optional<SimilarPair> createPair(
      String student,
      @Nullable String otherStudent,
      Map<Lab, Overlap> overlaps,
      int totalCount,
      int candidateCount,
      List<Lab> labsWithMarkers) {
    boolean isSubmissionMatch =
        new Overlap(overlaps.values().stream().mapToInt(Overlap::sharedCount).sum(), totalCount)
            .isSubmissionMatch();
    Map<Lab, Overlap> matches = new LinkedHashMap<>(overlaps);
    matches
        .entrySet()
        .removeIf(lab ->
            !labsWithMarkers.contains(lab.getKey())
                && !lab.getValue().isLabMatchAmong(candidateCount)
                && !(isSubmissionMatch && lab.getValue().isSubstantial()));
    return matches.values().stream()
        .reduce(Overlap::plus)
        .map(overlap ->
            new SimilarPair(
                student,
                otherStudent,
                List.copyOf(matches.keySet()),
                overlap.computePercent(),
                !labsWithMarkers.isEmpty()));
  }
}
