package hbaselabs.cli.similarity;

/**
 * How much two submissions share.
 *
 * @param sharedCount the fingerprints that both have
 * @param totalCount the fingerprints of the smaller one
 */
record Overlap(int sharedCount, int totalCount) {
  private static final int MIN_SUBSTANTIAL_PERCENT = 50;
  private static final int MIN_LAB_PERCENT = 85;
  private static final int MIN_LAB_SHARED_COUNT = 45;
  private static final int MIN_SUBMISSION_PERCENT = 75;
  private static final int MIN_SUBMISSION_SHARED_COUNT = 150;

  Overlap plus(Overlap other) {
    return new Overlap(sharedCount + other.sharedCount, totalCount + other.totalCount);
  }

  int computePercent() {
    return 100 * sharedCount / Math.max(1, totalCount);
  }

  /** Whether a lab is worth listing as a part of a similar submission. */
  boolean isSubstantial() {
    return computePercent() >= MIN_SUBSTANTIAL_PERCENT;
  }

  /**
   * Whether it is evidence of copying in one lab. A short lab has too few fingerprints for that.
   */
  boolean isLabMatch() {
    return computePercent() >= MIN_LAB_PERCENT && sharedCount >= MIN_LAB_SHARED_COUNT;
  }

  /**
   * As {@link #isLabMatch}, for the best of {@code candidateCount} comparisons. The best match by
   * chance grows with that count, so the threshold does too: from 85% at 100, to 91% at 1,000.
   */
  boolean isLabMatchAmong(int candidateCount) {
    double margin = 6 * Math.log10(Math.max(1, candidateCount / 100.0));
    return isLabMatch() && computePercent() >= MIN_LAB_PERCENT + (int) margin;
  }

  /** Over all labs, natural agreement averages out, so a lower percentage is evidence. */
  boolean isSubmissionMatch() {
    return computePercent() >= MIN_SUBMISSION_PERCENT && sharedCount >= MIN_SUBMISSION_SHARED_COUNT;
  }
}
