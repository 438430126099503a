package hbaselabs.cli.submission;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cells of a CSV file, or of one sheet of a workbook, as text. */
public record RosterTable(List<List<String>> rows) {
  private static final Pattern NUMBER =
      Pattern.compile("(\\d+|\\d{1,3}(?:[., ']\\d{3})+(?=[.,]))(?:[.,](\\d+))?");

  /** Removes what spreadsheets add to keep an id as text, or when they take it for a number. */
  static String cleanCell(String cell) {
    return Normalizer.normalize(cell, Normalizer.Form.NFKC)
        .replaceAll("\\p{Cf}", "")
        .strip()
        .replaceFirst("^(?:'(\\d+)|=\"(.*)\"|(\\d+)[.,]0{1,2})$", "$1$2$3");
  }

  /** Returns a row's cells as typed, apart from surrounding spaces. */
  List<String> getRow(int rowIndex) {
    return rows.get(rowIndex).stream().map(String::strip).toList();
  }

  /** Returns a cleaned cell, or an empty string if its row is too short. */
  public String getValue(int rowIndex, int columnIndex) {
    List<String> row = rows.get(rowIndex);
    return columnIndex < row.size() ? cleanCell(row.get(columnIndex)) : "";
  }

  /** Reads 4.50, 4,50 and 1,000.00. As in Canvas, the last separator is the decimal one. */
  Optional<BigDecimal> getNumber(int rowIndex, int columnIndex) {
    Matcher number = NUMBER.matcher(getValue(rowIndex, columnIndex));
    return number.matches()
        ? Optional.of(
            new BigDecimal(
                    number.group(1).replaceAll("\\D", "")
                        + "."
                        + Objects.requireNonNullElse(number.group(2), "0"))
                .stripTrailingZeros())
        : Optional.empty();
  }
}
