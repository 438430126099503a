package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.Expression;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Query;
import org.apache.hadoop.hbase.client.Scan;

/** Timestamps, time ranges, versions and TTLs. */
final class TimeRules {
  private static final String TAKES_TIMESTAMP =
      "new (Put|Delete)\\(byte\\[],long\\)|(Put|Delete)\\.add\\w+\\(.*long.*|(Put|Delete|Get|Scan)\\.set\\w*Time(Range|[sS]tamp)\\(.*";
  private static final String ADDS_UNSTAMPED_CELL =
      "Put\\.addColumn\\(byte\\[],byte\\[],byte\\[]\\)|Delete\\.addColumns?\\(byte\\[],byte\\[]\\)";
  private static final String SECONDS =
      "\\w+\\.(getEpochSecond|toEpochSecond|toSeconds|getSeconds)\\(.*";

  static final List<Rule> RULES =
      List.of(
          Rule.ofCode(
              "timestamp-in-seconds",
              Lesson.VERSIONS,
              Evidence::isWrongResult,
              TAKES_TIMESTAMP,
              call -> call.getArguments().stream().anyMatch(TimeRules::isSeconds),
              "passes %s a time in seconds. Timestamps are in milliseconds, so that is a day in January 1970, older than any cell that the server stamped. A read returns the highest timestamp, not the last write."),
          Rule.ofCode(
              "timestamp-from-nano-time",
              Lesson.VERSIONS,
              Evidence::isWrongResult,
              TAKES_TIMESTAMP,
              call ->
                  call.getArguments().stream()
                      .anyMatch(time -> time.matches("System\\.nanoTime.*")),
              "passes %s the value of System.nanoTime(), which has no fixed origin. Timestamps are milliseconds since 1970. Let the server stamp the cell."),
          Rule.ofCode(
              "cell-ttl-in-seconds",
              Lesson.VERSIONS,
              Evidence::isWrongResult,
              "\\w+\\.setTTL\\(long\\)",
              call -> isSeconds(call.getArguments().getFirst()),
              "passes %s seconds. A cell's TTL is in milliseconds, although a family's is in seconds."),
          Rule.ofCode(
              "family-ttl-in-milliseconds",
              Lesson.VERSIONS,
              Evidence::isWrongBehavior,
              "\\w+\\.setTimeToLive\\(int\\)",
              call ->
                  call.getArguments().getFirst().isDerivedFrom("\\w+\\.toMillis.*")
                      && !call.isDerivedFrom(".DIV"),
              "passes %s milliseconds. A family's TTL is in seconds, although timestamps are in milliseconds."),
          Rule.ofCode(
              "time-range-end-reduced",
              Lesson.VERSIONS,
              Evidence::isWrongResult,
              "\\w+\\.set\\w*TimeRange\\(.*",
              call -> isOperationWithConstant(call.getArguments().getLast(), "LSUB", 1L),
              "subtracts 1 from the end that it passes to %s. A time range already excludes its end, so the last millisecond is lost."),
          Rule.ofCode(
              "timestamp-read-as-seconds",
              Lesson.VERSIONS,
              Evidence::isWrongResult,
              "Instant\\.ofEpochSecond\\(.*|LocalDateTime\\.ofEpochSecond\\(.*",
              call ->
                  call.getArguments().getFirst().matches("(Cell|KeyValue)\\.getTimestamp\\(\\)"),
              "passes a cell's timestamp to %s. A timestamp is in milliseconds since 1970, not seconds. Use Instant.ofEpochMilli."),
          new Rule(
              "timestamp-set-after-cells",
              Lesson.VERSIONS,
              Evidence::isWrongResult,
              TimeRules::findLateTimestamps),
          new Rule(
              "timestamp-is-exact",
              Lesson.VERSIONS,
              evidence -> evidence.isWrongResult() && evidence.hasMissing(),
              TimeRules::findExactTimestamps),
          new Rule(
              "too-few-versions-read",
              Lesson.VERSIONS,
              Evidence::isWrongResult,
              TimeRules::findVersionLimit));

  private TimeRules() {}

  private static boolean isSeconds(Expression time) {
    return time.matches(SECONDS)
        || isOperationWithConstant(time, "LDIV", 1000L)
        || (time.matches("LADD|LSUB") && isSeconds(time.getArguments().getFirst()));
  }

  private static boolean isOperationWithConstant(Expression value, String operator, long constant) {
    return value.matches(operator)
        && value.getArguments().getLast().getConstant().equals(Optional.of(constant));
  }

  private static Stream<Finding> findLateTimestamps(Evidence evidence) {
    AnswerCode code = evidence.code();
    return code.find(ADDS_UNSTAMPED_CELL)
        .filter(add -> !add.getPosition().inLoop())
        .flatMap(add ->
            code.findAfter(add)
                .filter(setter ->
                    setter.matches("(Put|Delete)\\.setTimestamp\\(.*") && setter.isCalledOn(add)))
        .map(setter ->
            Finding.at(
                setter.getLocation(),
                "calls %s after the column was added. It applies only to cells that are added later, so the server stamps this one with the current time. Pass the timestamp with the column."
                    .formatted(setter.getName())));
  }

  private static Stream<Finding> findExactTimestamps(Evidence evidence) {
    return evidence
        .findOperations(Query.class)
        .map(query ->
            query instanceof Scan scan ? scan.getTimeRange() : ((Get) query).getTimeRange())
        .reduce((_, later) -> later)
        .filter(range -> range.getMax() - range.getMin() == 1)
        .stream()
        .flatMap(range ->
            evidence
                .code()
                .find("(Get|Scan)\\.setTime[sS]tamp\\(.*")
                .map(call ->
                    Finding.at(
                        call.getLocation(),
                        "calls %s, which finds only cells of exactly that time, %d. To read up to a time, use setTimeRange."
                            .formatted(call.getName(), range.getMin()))));
  }

  private static Stream<Finding> findVersionLimit(Evidence evidence) {
    long expectedCount = countVersions(evidence.comparison().expectedRows());
    return evidence
        .findOperations(Query.class)
        .map(query ->
            query instanceof Scan scan ? scan.getMaxVersions() : ((Get) query).getMaxVersions())
        .reduce(Math::max)
        .filter(limit ->
            limit < expectedCount && limit == countVersions(evidence.comparison().actualRows()))
        .map(limit ->
            Finding.at(
                evidence.locate("readVersions|setMaxVersions|Scan|Get"),
                "reads at most %d of each cell's versions, and a cell has %d. A read returns only the newest, unless readVersions or readAllVersions asks for more."
                    .formatted(limit, expectedCount)))
        .stream();
  }

  private static long countVersions(List<List<Cell>> rows) {
    return rows.stream()
        .flatMap(row ->
            row.stream()
                .collect(Collectors.groupingBy(Comparison::formatColumn, Collectors.counting()))
                .values()
                .stream())
        .reduce(0L, Math::max);
  }
}
