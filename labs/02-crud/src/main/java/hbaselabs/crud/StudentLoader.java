package hbaselabs.crud;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;

/** Loads the table {@code student}. */
public final class StudentLoader {
  private final Connection connection;
  private final TableName name;

  public StudentLoader(Connection connection, TableName name) {
    this.connection = connection;
    this.name = name;
  }

  /**
   * Writes a row for each line. The id is the row key. The other fields go, as text, to {@code
   * info:name}, {@code info:sex}, {@code info:age} and {@code info:department}.
   *
   * @param lines any number, each with five fields like {@code 95011,李明,男,18,MA}
   */
  public void load(List<String> lines) throws IOException {
    throw new NotDoneYet("02.2");
  }
}
