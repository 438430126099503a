package hbaselabs.testkit.internal.rules;

import java.util.List;
import java.util.Set;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Scan;
import org.jspecify.annotations.Nullable;

/** A job that copies cells from one table to another. */
final class CopyRules {
  static final List<Rule> RULES =
      List.of(
          JobEvidence.createRule(
              "copy-drops-timestamps",
              Lesson.MR_COPY,
              Evidence::isWrongResult,
              "Put",
              CopyRules::describeMissingTimestamps),
          JobEvidence.createRule(
              "job-scan-omits-column",
              Lesson.MR_COPY,
              Evidence::isWrongResult,
              "addFamily|Scan",
              CopyRules::describeOmittedColumn),
          new Rule(
              "output-table-replaced",
              Lesson.MR_COPY,
              Evidence::isWrongBehavior,
              evidence ->
                  evidence
                      .code()
                      .findCalls("initTableReducerJob")
                      .flatMap(first ->
                          evidence
                              .code()
                              .findAfter(first)
                              .takeWhile(later -> !later.matches("GOTO|return"))
                              .filter(second ->
                                  second.matches(".*\\.initTableReducerJob.*")
                                      && second
                                          .getArguments()
                                          .get(2)
                                          .equals(first.getArguments().get(2))))
                      .filter(_ ->
                          JobEvidence.of(evidence)
                              .noneMatch(job -> job.hasOutputFormat("MultiTableOutputFormat")))
                      .map(second ->
                          Finding.at(
                              second.getLocation(),
                              "calls initTableReducerJob twice. It sets up one output table, and a second call replaces the first. For several tables, use MultiTableOutputFormat."))));

  private CopyRules() {}

  /** In a copy, a missing cell has the same column in the source. */
  private static @Nullable String describeOmittedColumn(JobEvidence job) {
    Scan scan = job.job().listInputScans().getFirst();
    Comparison comparison = job.evidence().comparison();
    boolean isCopy =
        comparison.expectedRows().stream()
            .flatMap(List::stream)
            .anyMatch(cell -> selectsColumn(scan, cell));
    return comparison
        .findAllMissingCells()
        .filter(cell -> isCopy && !selectsColumn(scan, cell))
        .map(cell ->
            "gives the job a Scan that leaves out %s, which the target lacks. A Scan that names families or columns returns no others. One that names none returns every family."
                .formatted(Comparison.formatColumn(cell)))
        .findFirst()
        .orElse(null);
  }

  private static boolean selectsColumn(Scan scan, Cell cell) {
    byte[] family = CellUtil.cloneFamily(cell);
    Set<byte[]> qualifiers = scan.getFamilyMap().get(family);
    return !scan.hasFamilies()
        || (scan.getFamilyMap().containsKey(family)
            && (qualifiers == null
                || qualifiers.isEmpty()
                || qualifiers.contains(CellUtil.cloneQualifier(cell))));
  }

  private static @Nullable String describeMissingTimestamps(JobEvidence job) {
    List<Cell> cells = WriteRules.listCells(job.evidence(), Put.class).toList();
    return job.job().listInputScans().stream().anyMatch(scan -> scan.getMaxVersions() > 1)
            && !cells.isEmpty()
            && cells.stream().allMatch(cell -> cell.getTimestamp() == HConstants.LATEST_TIMESTAMP)
        ? "puts the cells with no timestamp. Each then gets the time of the copy, and all its versions overwrite each other. Pass the cell itself to Put.add, or pass its timestamp."
        : null;
  }
}
