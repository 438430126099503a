package hbaselabs.cli.submission;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Moodle's grading worksheet. Moodle translates its headings, so most columns are found by their
 * order and their cells. The order is: identifier, [name and ids], status, [three dates], [group],
 * [markers], grade, maximum grade or scale, [workflow state], whether the grade can be changed,
 * [submission time], [online text], grading time, [comments].
 */
public final class MoodleWorksheet implements CourseSheet {
  /** Such as "Participant 41", "Teilnehmer/in41" or "参与者41". */
  private static final Pattern IDENTIFIER =
      Pattern.compile("(?:\\p{L}[\\p{Ll}\\p{M}/:*_() ]{5,}|\\p{Lo}{2}[\\p{Lo}\\p{M} ]*)(\\d+)");

  /** A year and a time of day, in any order and language. */
  private static final Pattern TIMESTAMP =
      Pattern.compile("(?=.*\\d{4})(?=.*\\d[:.h时時] ?\\d\\d).{1,80}");

  /** Has a number, but no year as the date of an extension has. */
  private static final Pattern DURATION = Pattern.compile("(?!.*\\d{4}).*\\d.*");

  private static final String NO_TIMESTAMP = "-";

  /** A status cannot be told from a group's name by its cells. */
  private static final Set<String> STATUS_HEADINGS =
      Set.of(
          "Status",
          "Statut",
          "Estado",
          "Estatus",
          "Estat",
          "Stato",
          "Durum",
          "Статус",
          "Состояние",
          "状态",
          "狀態",
          "ステータス",
          "상태");

  private final RosterTable table;
  private final int headerIndex;
  private final List<String> header;
  private final List<Integer> studentRows;
  private final List<Integer> timeColumns;
  private final int statusColumn;
  private final int maxGradeColumn;

  private MoodleWorksheet(RosterTable table, int headerIndex, List<Integer> studentRows) {
    this.table = table;
    this.headerIndex = headerIndex;
    this.studentRows = studentRows;
    header = table.getRow(headerIndex);
    timeColumns = findColumns(this::isTimeColumn);
    statusColumn =
        findColumns(index -> STATUS_HEADINGS.contains(header.get(index))).stream()
            .reduce(-1, Math::max);
    maxGradeColumn = findColumns(this::isMaxGradeColumn).stream().reduce(-1, Math::max);
  }

  static Optional<CourseSheet> parse(RosterTable table) {
    List<Integer> studentRows =
        IntStream.range(0, table.rows().size())
            .filter(index -> IDENTIFIER.matcher(table.getValue(index, 0)).matches())
            // A title such as "Spring 2027" has the form of an identifier.
            .filter(
                index -> table.getRow(index).stream().filter(cell -> !cell.isEmpty()).count() > 1)
            .boxed()
            .toList();
    return IntStream.range(0, studentRows.isEmpty() ? 0 : studentRows.getFirst())
        .filter(index -> !table.getValue(index, 0).isEmpty())
        .boxed()
        .reduce(Math::max)
        .map(headerIndex -> new MoodleWorksheet(table, headerIndex, studentRows))
        .filter(MoodleWorksheet::hasMoodleColumns)
        .map(CourseSheet.class::cast);
  }

  /** A registry's ids can also be a word and a number. */
  private boolean hasMoodleColumns() {
    return maxGradeColumn >= 0
        || timeColumns.size() > 1
        || (hasEnglishHeadings() && hasStatusColumn());
  }

  private boolean hasEnglishHeadings() {
    return header.getFirst().equals("Identifier");
  }

  private List<Integer> findColumns(IntPredicate condition) {
    return IntStream.range(1, header.size()).filter(condition).boxed().toList();
  }

  private boolean allCellsMatch(int column, Predicate<String> condition) {
    return studentRows.stream().map(row -> table.getValue(row, column)).allMatch(condition);
  }

  private static boolean isTimestamp(String text) {
    return TIMESTAMP.matcher(text).matches();
  }

  private boolean isTimeColumn(int column) {
    return header.get(column).startsWith("Last modified")
        || allCellsMatch(column, cell -> cell.equals(NO_TIMESTAMP) || isTimestamp(cell));
  }

  private boolean isMaxGradeColumn(int column) {
    return column > statusColumn + 1
        && IntStream.of(column + 2, column + 3).anyMatch(timeColumns::contains)
        && studentRows.stream().allMatch(row -> table.getNumber(row, column).isPresent())
        && studentRows.stream().map(row -> table.getNumber(row, column)).distinct().count() == 1;
  }

  @Override
  public RosterTable table() {
    return table;
  }

  @Override
  public boolean isStudentRow(int rowIndex) {
    return studentRows.contains(rowIndex);
  }

  @Override
  public RosterTable toClassList() {
    List<List<String>> rows = new ArrayList<>(table.rows());
    for (int index : studentRows) {
      rows.set(index, getIdentityCells(index, getParticipantNumber(index)));
    }
    List<String> headings = getIdentityCells(headerIndex, "Identifier");
    if (hasNames() && !hasEnglishHeadings()) {
      headings.set(1, "Full name");
    }
    rows.set(headerIndex, headings);
    return new RosterTable(rows);
  }

  private List<String> getIdentityCells(int rowIndex, String identifier) {
    List<String> cells = new ArrayList<>(List.of(identifier));
    IntStream.range(1, statusColumn < 0 ? header.size() : statusColumn)
        .forEach(column -> cells.add(table.getValue(rowIndex, column)));
    return cells;
  }

  /** Anonymous marking leaves the names out. */
  private boolean hasNames() {
    return statusColumn != 1;
  }

  public String getParticipantNumber(int rowIndex) {
    return IDENTIFIER.matcher(table.getValue(rowIndex, 0)).replaceFirst("$1");
  }

  public boolean hasStatusColumn() {
    return statusColumn >= 0;
  }

  /** Returns empty if the assignment has a scale, or no grade. */
  public Optional<BigDecimal> findMaxGrade() {
    return maxGradeColumn < 0
        ? Optional.empty()
        : table.getNumber(studentRows.getFirst(), maxGradeColumn);
  }

  /** Returns the headings of {@link #getImportRow}, in the site's language as Moodle requires. */
  public List<String> getImportHeader() {
    return getImportRow(headerIndex, header.get(maxGradeColumn - 1));
  }

  /**
   * Returns the cells that Moodle's import needs, and the name. It omits the comments, which an
   * import would reset to those of the download.
   */
  public List<String> getImportRow(int rowIndex, String grade) {
    List<String> row = table.getRow(rowIndex);
    List<String> cells = new ArrayList<>(row.subList(0, hasNames() ? 2 : 1));
    int gradingTimeColumn = timeColumns.getLast();
    cells.add(grade);
    cells.add(row.get(maxGradeColumn));
    cells.add(gradingTimeColumn < row.size() ? row.get(gradingTimeColumn) : "");
    return cells;
  }

  /** Whether a column between the status and the grade is neither a date nor a marker. */
  public boolean mayHaveGroups() {
    return IntStream.range(statusColumn + 1, maxGradeColumn - 1)
        .filter(column -> !header.get(column).startsWith("Marker"))
        .anyMatch(column -> !allCellsMatch(column, cell -> cell.isEmpty() || isTimestamp(cell)));
  }

  /**
   * Reads a status such as "Submitted for grading - 2 days 3 hours late - Graded". In any language,
   * only late work has a duration as its second part. Returns {@code UNKNOWN} if the worksheet has
   * no submission from the student.
   */
  Lateness findLateness(int rowIndex) {
    if (!hasStatusColumn()) {
      return Lateness.UNKNOWN;
    }
    String[] parts = table.getValue(rowIndex, statusColumn).split(" - ", -1);
    // Without a submission, the duration says for how long the assignment has been overdue.
    if (!parts[0].startsWith("Submitted") && !hasSubmissionTime(rowIndex)) {
      return Lateness.UNKNOWN;
    }
    return parts.length > 1 && DURATION.matcher(parts[1]).matches()
        ? Lateness.LATE
        : Lateness.NOT_LATE;
  }

  private boolean hasSubmissionTime(int rowIndex) {
    return timeColumns.size() > 1
        && isTimestamp(table.getValue(rowIndex, timeColumns.get(timeColumns.size() - 2)));
  }
}
