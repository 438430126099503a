package hbaselabs.schema;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.Student;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hbase.client.Connection;

/** Your schema for {@link Catalog}, which has the contract. */
public final class HBaseCatalog implements Catalog {
  private final Tables tables;

  public HBaseCatalog(Connection connection, String namespace) {
    tables = new Tables(connection, namespace);
  }

  @Override
  public void createTables() throws IOException {
    throw new NotDoneYet("13.1");
  }

  @Override
  public void save(Student student) throws IOException {
    throw new NotDoneYet("13.1");
  }

  @Override
  public void save(Course course) throws IOException {
    throw new NotDoneYet("13.1");
  }

  @Override
  public Optional<Student> student(String id) throws IOException {
    throw new NotDoneYet("13.1");
  }

  @Override
  public Optional<Course> course(String id) throws IOException {
    throw new NotDoneYet("13.1");
  }
}
