package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.trace.TracedCall;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Operation;

/** Puts and Deletes that cover less or more than their author meant. */
final class MutationScopeRules {
  private static final String SENDS =
      "(put|delete)(All)?|batch\\w*|mutate\\w*|write|checkAnd\\w+|then\\w+";

  static final List<Rule> RULES =
      List.of(
          Rule.ofCode(
              "mutation-not-sent",
              Lesson.CRUD,
              MutationScopeRules::hasTableAndSendsNothing,
              "new (Put|Delete)\\(.*",
              "calls %s and never passes the result to the Table. It is only an object on the client, and has no effect until the Table sends it."),
          new Rule(
              "delete-too-wide",
              Lesson.CRUD,
              // After a read or a check, the fault can be that the Delete was applied at all.
              evidence ->
                  evidence.isWrongResult()
                      && evidence.findOperations(Operation.class).allMatch(Delete.class::isInstance)
                      && evidence.getCalls().stream().noneMatch(TracedCall::isConditional),
              MutationScopeRules::findWideDeletes));

  private MutationScopeRules() {}

  private static boolean hasTableAndSendsNothing(Evidence evidence) {
    AnswerCode code = evidence.code();
    return evidence.isWrongResult()
        && evidence.comparison().isOfRows()
        && evidence.getTrace().getUsage().mutationCount() == 0
        && code.find("write .*|\\w*Connection\\.getTable\\(.*")
            .anyMatch(use -> use.getType().equals("Table"))
        && code.findCalls(SENDS).allMatch(call -> call.matches("\\w*Map\\..*"))
        && code.find("lambda")
            .flatMap(lambda -> lambda.getArguments().stream())
            .noneMatch(captured -> captured.getType().equals("Table"));
  }

  /** Examines the last Delete, which is the one that an assertion is about. */
  private static Stream<Finding> findWideDeletes(Evidence evidence) {
    List<Cell> lostCells = evidence.comparison().findAllMissingCells().toList();
    return evidence.findOperations(Delete.class).reduce((_, later) -> later).stream()
        .flatMap(delete ->
            lostCells.stream()
                .filter(cell ->
                    CellUtil.matchingRows(cell, delete.getRow()) && coversFamily(delete, cell))
                .map(cell ->
                    Finding.at(
                        evidence.locate("Delete"),
                        "sends a Delete that names %s, so it also removes %s of row %s. addColumns limits it to one column%s."
                            .formatted(
                                delete.isEmpty() ? "no family and no column" : "a whole family",
                                Comparison.formatColumn(cell),
                                Finding.quote(delete.getRow()),
                                delete.isEmpty() ? ", and addFamily to one family" : ""))));
  }

  private static boolean coversFamily(Delete delete, Cell cell) {
    return delete.isEmpty()
        || delete.getFamilyCellMap().getOrDefault(CellUtil.cloneFamily(cell), List.of()).stream()
            .anyMatch(marker -> marker.getType() == Cell.Type.DeleteFamily);
  }
}
