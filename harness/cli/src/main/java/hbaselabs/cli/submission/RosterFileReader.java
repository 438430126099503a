package hbaselabs.cli.submission;

import hbaselabs.cli.io.CommandException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads the cells of a roster from a CSV file or a workbook. */
final class RosterFileReader {
  private RosterFileReader() {}

  /** Returns one table for a CSV file, and one for each visible sheet of a workbook. */
  static List<RosterTable> readTables(Path file, Charset charset) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new CommandException("The roster " + file + " is not a file.");
    }
    return switch (FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT)) {
      case "xlsx", "xlsm" -> readWorkbook(file);
      case "xls", "ods", "numbers", "et" ->
          throw new CommandException(
              "The roster "
                  + file
                  + " has an unsupported format. Save it as .xlsx or 'CSV UTF-8'.");
      default -> List.of(readCsv(file, charset));
    };
  }

  private static List<RosterTable> readWorkbook(Path file) {
    try (var workbook = new ReadableWorkbook(file.toFile())) {
      List<RosterTable> tables = new ArrayList<>();
      for (Sheet sheet : workbook.getSheets().toList()) {
        if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
          tables.add(
              new RosterTable(
                  sheet.read().stream()
                      .map(row -> row.stream().map(RosterFileReader::formatCell).toList())
                      .toList()));
        }
      }
      return tables;
    } catch (IOException | ExcelReaderException e) {
      throw new CommandException(
          "The roster %s is not a valid xlsx file: %s".formatted(file, e.getMessage()));
    }
  }

  private static String formatCell(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    return cell.getType() == CellType.NUMBER
        ? cell.asNumber().stripTrailingZeros().toPlainString()
        : cell.getText();
  }

  private static RosterTable readCsv(Path file, Charset charset) throws IOException {
    try (var in = BOMInputStream.builder().setPath(file).get()) {
      // Unlike a Charset, a decoder reports malformed input.
      var decoder = (in.hasBOM() ? StandardCharsets.UTF_8 : charset).newDecoder();
      String text = new InputStreamReader(in, decoder).readAllAsString();
      // A quoted cell can hold many lines of code, such as Moodle's online text.
      String unquoted = text.replaceAll("\"[^\"]*+\"", "");
      // Excel's delimiter depends on the locale. Names can contain commas, so they lose a tie.
      String delimiter =
          Stream.of("\t", ";", "|", ",")
              .filter(unquoted::contains)
              .max(
                  Comparator.comparingLong(candidate ->
                      unquoted.lines().filter(line -> line.contains(candidate)).count()))
              .orElse(",");
      CSVFormat format =
          CSVFormat.DEFAULT
              .builder()
              .setDelimiter(delimiter)
              .setIgnoreSurroundingSpaces(!delimiter.equals("\t"))
              .setIgnoreEmptyLines(false)
              .get();
      return new RosterTable(
          format.parse(new StringReader(text)).stream().map(CSVRecord::toList).toList());
    } catch (CharacterCodingException _) {
      throw new CommandException(
          "The roster %s is not %s text. In Excel, save it as .xlsx or 'CSV UTF-8', or name its encoding, such as --charset GBK."
              .formatted(file, charset));
    } catch (UncheckedIOException e) {
      throw new CommandException(
          "The roster %s is not valid CSV: %s"
              .formatted(file, ExceptionUtils.getRootCause(e).getMessage()));
    }
  }
}
