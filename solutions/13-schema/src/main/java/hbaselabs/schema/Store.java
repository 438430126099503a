package hbaselabs.schema;

import java.io.IOException;

/**
 * Data whose schema is yours. A class that implements this has a public constructor that takes a
 * Connection and a namespace, and keeps all that it knows in HBase.
 *
 * <p>Ids and departments are ASCII letters and digits, of any length from 1. Other text can hold
 * any character.
 */
public interface Store {
  /** Creates your tables in the namespace, which exists. It is called once, before all else. */
  void createTables() throws IOException;
}
