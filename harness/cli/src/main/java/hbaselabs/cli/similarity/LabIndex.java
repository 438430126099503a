package hbaselabs.cli.similarity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * An inverted index of one lab's fingerprints, without those that most of the class shares. A
 * student is identified by an index into the class.
 */
final class LabIndex {
  /**
   * A fingerprint is common if more students have it than this many plus half of the rest, so that
   * a group of up to this many copies is still found in a small class.
   */
  private static final int MAX_COPY_GROUP_SIZE = 10;

  private static final int MAX_NEIGHBOR_COUNT = 10;

  private final List<long[]> fingerprints;
  private final Set<Long> solution;
  private final Map<Long, int[]> studentsByFingerprint = new HashMap<>();

  LabIndex(List<long[]> allFingerprints, long[] solutionFingerprints) {
    Set<Long> wholeSolution =
        LongStream.of(solutionFingerprints).boxed().collect(Collectors.toSet());
    // However many students copy the solution, they must not make it common.
    Set<Long> common =
        findCommonFingerprints(
            allFingerprints.stream()
                .filter(own -> own.length > 0 && !computeOverlap(own, wholeSolution).isLabMatch())
                .toList());
    solution =
        wholeSolution.stream().filter(hash -> !common.contains(hash)).collect(Collectors.toSet());
    fingerprints =
        allFingerprints.stream()
            .map(own -> LongStream.of(own).filter(hash -> !common.contains(hash)).toArray())
            .toList();
    Map<Long, IntStream.Builder> builders = new HashMap<>();
    for (int student = 0; student < fingerprints.size(); student++) {
      if (!compareWithSolution(student).isLabMatch()) {
        for (long hash : fingerprints.get(student)) {
          builders.computeIfAbsent(hash, _ -> IntStream.builder()).add(student);
        }
      }
    }
    builders.forEach(
        (hash, students) -> studentsByFingerprint.put(hash, students.build().toArray()));
  }

  private static Set<Long> findCommonFingerprints(List<long[]> submissions) {
    Map<Long, Integer> counts = new HashMap<>();
    submissions.forEach(
        own -> LongStream.of(own).forEach(hash -> counts.merge(hash, 1, Integer::sum)));
    int maxCount = MAX_COPY_GROUP_SIZE + Math.max(0, submissions.size() - MAX_COPY_GROUP_SIZE) / 2;
    counts.values().removeIf(count -> count <= maxCount);
    return counts.keySet();
  }

  private static Overlap computeOverlap(long[] own, Set<Long> other) {
    return new Overlap(
        (int) LongStream.of(own).filter(other::contains).count(),
        Math.min(own.length, other.size()));
  }

  int countFingerprints(int student) {
    return fingerprints.get(student).length;
  }

  Overlap compareWithSolution(int student) {
    return computeOverlap(fingerprints.get(student), solution);
  }

  /**
   * Returns the few students who are most similar to {@code student}. Copies of the solution have
   * none: that explains what they share.
   */
  Map<Integer, Overlap> findNeighbors(int student) {
    if (compareWithSolution(student).isLabMatch()) {
      return Map.of();
    }
    int[] sharedCounts = new int[fingerprints.size()];
    for (long hash : fingerprints.get(student)) {
      for (int other : studentsByFingerprint.getOrDefault(hash, new int[0])) {
        sharedCounts[other]++;
      }
    }
    List<Map.Entry<Integer, Overlap>> neighbors = new ArrayList<>();
    for (int other = 0; other < sharedCounts.length; other++) {
      var overlap =
          new Overlap(
              sharedCounts[other], Math.min(countFingerprints(student), countFingerprints(other)));
      if (other != student && overlap.isSubstantial()) {
        neighbors.add(Map.entry(other, overlap));
      }
    }
    return neighbors.stream()
        .sorted(
            Map.Entry.comparingByValue(
                Comparator.comparing(Overlap::isLabMatch)
                    .thenComparingInt(Overlap::sharedCount)
                    .reversed()))
        .limit(MAX_NEIGHBOR_COUNT)
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }
}
