package documented;

import java.io.IOException;

public final class DoubleVisit {
  private DoubleVisit() {}

  /** Records two visits, and returns the new count. */
  public static long addTwo(Visits visits) throws IOException {
    // BEGIN 30.2
    visits.add();
    return visits.add();
    // END 30.2
  }
}
