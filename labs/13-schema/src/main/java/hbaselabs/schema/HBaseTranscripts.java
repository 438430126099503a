package hbaselabs.schema;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hbase.client.Connection;

/** Your schema for {@link Transcripts}, which has the contract. */
public final class HBaseTranscripts implements Transcripts {
  private final Tables tables;

  public HBaseTranscripts(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    throw new NotDoneYet("13.3");
  }

  @Override
  public void saveTitles(Map<String, String> titles) throws IOException {
    throw new NotDoneYet("13.3");
  }

  @Override
  public void saveGrades(List<Grade> grades) throws IOException {
    throw new NotDoneYet("13.3");
  }

  @Override
  public List<Line> transcriptOf(String student) throws IOException {
    throw new NotDoneYet("13.3");
  }
}
