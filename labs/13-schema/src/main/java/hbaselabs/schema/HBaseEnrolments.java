package hbaselabs.schema;

import hbaselabs.NotDoneYet;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.hbase.client.Connection;

/** Your schema for {@link Enrolments}, which has the contract. */
public final class HBaseEnrolments implements Enrolments {
  private final Tables tables;

  public HBaseEnrolments(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    throw new NotDoneYet("13.2");
  }

  @Override
  public void enrol(List<Enrolment> enrolments) throws IOException {
    throw new NotDoneYet("13.2");
  }

  @Override
  public void withdraw(Enrolment enrolment) throws IOException {
    throw new NotDoneYet("13.2");
  }

  @Override
  public Set<String> coursesOf(String student) throws IOException {
    throw new NotDoneYet("13.2");
  }

  @Override
  public Set<String> studentsOf(String course) throws IOException {
    throw new NotDoneYet("13.2");
  }
}
