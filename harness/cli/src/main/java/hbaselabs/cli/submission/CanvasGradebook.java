package hbaselabs.cli.submission;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Canvas's gradebook export. Canvas does not translate its headings. */
public record CanvasGradebook(RosterTable table, int headerIndex) implements CourseSheet {
  private static final Pattern IDENTITY_HEADINGS =
      Pattern.compile(
          "(Student|LastName,FirstName),ID(,SIS User ID)?(,SIS Login ID)?(,Integration ID)?(,Root Account)?,Section(,.*)?",
          Pattern.DOTALL);

  /** A total's heading can end like an assignment's: "Current Score (2027)". */
  private static final Pattern ASSIGNMENT_HEADING =
      Pattern.compile(
          "(?!.*(?:Current|Final|Override) (?:Score|Points|Grade))(?<title>.+) \\((?<id>\\d+)\\)");

  /**
   * One assignment.
   *
   * @param pointsPossible empty if the export has no number for it
   */
  public record Column(int index, String title, String id, Optional<BigDecimal> pointsPossible) {
    public String getHeading() {
      return title + " (" + id + ")";
    }
  }

  static Optional<CourseSheet> parse(RosterTable table) {
    return IntStream.range(0, table.rows().size())
        .filter(index -> IDENTITY_HEADINGS.matcher(String.join(",", table.getRow(index))).matches())
        .<CourseSheet>mapToObj(index -> new CanvasGradebook(table, index))
        .findFirst();
  }

  /** Returns a row's cells up to its section. */
  public List<String> getIdentityCells(int rowIndex) {
    return IntStream.rangeClosed(0, table.getRow(headerIndex).indexOf("Section"))
        .mapToObj(index -> table.getValue(rowIndex, index))
        .toList();
  }

  public List<Column> listColumns() {
    List<String> header = table.getRow(headerIndex);
    List<Column> columns = new ArrayList<>();
    for (int index = header.indexOf("Section") + 1; index < header.size(); index++) {
      Matcher heading = ASSIGNMENT_HEADING.matcher(header.get(index));
      if (heading.matches()) {
        columns.add(
            new Column(
                index, heading.group("title"), heading.group("id"), findPointsPossible(index)));
      }
    }
    return columns;
  }

  private Optional<BigDecimal> findPointsPossible(int columnIndex) {
    return IntStream.range(headerIndex + 1, table.rows().size())
        .filter(this::isPointsPossibleRow)
        .boxed()
        .findFirst()
        .flatMap(rowIndex -> table.getNumber(rowIndex, columnIndex));
  }

  private boolean isPointsPossibleRow(int rowIndex) {
    return !isStudentRow(rowIndex) && table.getValue(rowIndex, 0).equals("Points Possible");
  }

  @Override
  public boolean isStudentRow(int rowIndex) {
    return rowIndex > headerIndex
        && table.getValue(rowIndex, table.getRow(headerIndex).indexOf("ID")).matches("\\d+");
  }

  @Override
  public RosterTable toClassList() {
    return new RosterTable(
        IntStream.range(0, table.rows().size()).mapToObj(this::getIdentityCells).toList());
  }
}
