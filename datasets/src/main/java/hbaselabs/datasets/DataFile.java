package hbaselabs.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The data files, as they are on disk. All are UTF-8. */
public enum DataFile {
  /** The rows of {@link Weather}, after a header line. */
  WEATHER("weather.csv"),
  /** The rows of {@link Airport}, after a header line. Some fields are quoted and hold commas. */
  AIRPORTS("airports.csv"),
  /** The rows of {@link Route}, after a header line. */
  ROUTES("flights-airport.csv"),
  /** The rows of {@link BirdStrike}, after a header line. The last field is often empty. */
  BIRD_STRIKES("birdstrikes.csv"),
  /** The {@link Student#csvLine()} of each sample student, with no header. */
  STUDENTS_CSV("students.csv"),
  /** The {@link Student#tsvLine()} of each sample student, with no header. */
  STUDENTS_TSV("students.tsv");

  private final String fileName;

  DataFile(String fileName) {
    this.fileName = fileName;
  }

  /** Returns the file's name, such as {@code weather.csv}. */
  public String fileName() {
    return fileName;
  }

  /** Returns a new copy of the file's bytes. */
  public byte[] bytes() {
    try (var in = DataFile.class.getResourceAsStream(fileName)) {
      if (in == null) {
        throw new IllegalStateException(
            fileName + " is not on the class path. Build the datasets module again.");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + fileName, e);
    }
  }

  /** Maps each record of the file, except the header, to a row. */
  <T> List<T> readRows(Function<CSVRecord, T> rowMapper) {
    try (var parser = CSVParser.parse(new String(bytes(), UTF_8), getCsvFormat())) {
      return parser.stream().map(rowMapper).toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot parse " + fileName, e);
    }
  }

  private CSVFormat getCsvFormat() {
    return switch (this) {
      case WEATHER, AIRPORTS, ROUTES, BIRD_STRIKES ->
          CSVFormat.DEFAULT.builder().setHeader().setSkipHeaderRecord(true).get();
      case STUDENTS_CSV -> CSVFormat.DEFAULT;
      case STUDENTS_TSV -> CSVFormat.TDF;
    };
  }
}
