package documented;

import java.io.IOException;

public interface Visits {
  /** Records a visit, and returns the new count. */
  long add() throws IOException;

  long read() throws IOException;
}
