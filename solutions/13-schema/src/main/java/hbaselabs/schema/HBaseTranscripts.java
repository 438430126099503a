package hbaselabs.schema;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Your schema for {@link Transcripts}, which has the contract. */
public final class HBaseTranscripts implements Transcripts {
  // BEGIN 13.3 helper
  // A student has few grades, so they fit in one row, with the course as the qualifier.
  private static final String GRADES = "grade";
  private static final String COURSES = "course";
  private static final byte[] FAMILY = Bytes.toBytes("f");
  private static final byte[] TITLE = Bytes.toBytes("title");
  // END 13.3

  private final Tables tables;

  public HBaseTranscripts(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    // BEGIN 13.3
    tables.create(GRADES, FAMILY);
    tables.create(COURSES, FAMILY);
    // END 13.3
  }

  @Override
  public void saveTitles(Map<String, String> titles) throws IOException {
    // BEGIN 13.3
    List<Put> puts = new ArrayList<>();
    titles.forEach((course, title) ->
        puts.add(new Put(Bytes.toBytes(course)).addColumn(FAMILY, TITLE, Bytes.toBytes(title))));
    try (Table courses = tables.open(COURSES)) {
      courses.put(puts);
    }
    // END 13.3
  }

  @Override
  public void saveGrades(List<Grade> grades) throws IOException {
    // BEGIN 13.3
    List<Put> puts = new ArrayList<>();
    for (Grade grade : grades) {
      puts.add(
          new Put(Bytes.toBytes(grade.student()))
              .addColumn(FAMILY, Bytes.toBytes(grade.course()), Bytes.toBytes(grade.points())));
    }
    try (Table table = tables.open(GRADES)) {
      table.put(puts);
    }
    // END 13.3
  }

  @Override
  public List<Line> transcriptOf(String student) throws IOException {
    // BEGIN 13.3
    try (Table grades = tables.open(GRADES);
        Table courses = tables.open(COURSES)) {
      Result row = grades.get(new Get(Bytes.toBytes(student)));
      if (row.isEmpty()) {
        return List.of();
      }
      NavigableMap<byte[], byte[]> points = row.getFamilyMap(FAMILY);
      List<Line> lines = new ArrayList<>();
      // The join: one batch of gets, whose results come in the order asked.
      for (Result course : courses.get(points.keySet().stream().map(Get::new).toList())) {
        lines.add(
            new Line(
                Bytes.toString(course.getRow()),
                Bytes.toString(course.getValue(FAMILY, TITLE)),
                Bytes.toInt(points.get(course.getRow()))));
      }
      return lines;
    }
    // END 13.3
  }
}
