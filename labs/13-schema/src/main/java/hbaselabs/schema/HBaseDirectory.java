package hbaselabs.schema;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.Set;
import org.apache.hadoop.hbase.client.Connection;

/** Your schema for {@link Directory}, which has the contract. */
public final class HBaseDirectory implements Directory {
  private final Tables tables;

  public HBaseDirectory(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    throw new NotDoneYet("13.5");
  }

  @Override
  public void save(Member member) throws IOException {
    throw new NotDoneYet("13.5");
  }

  @Override
  public void delete(String id) throws IOException {
    throw new NotDoneYet("13.5");
  }

  @Override
  public Set<Member> inDepartment(String department) throws IOException {
    throw new NotDoneYet("13.5");
  }
}
