package hbaselabs.testkit.internal.diagnostics;

import java.io.IOException;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/**
 * Runs the testkit's own preparation steps, whose failure is not a verdict on the code under test.
 */
public final class Fixtures {
  private Fixtures() {}

  /** Runs {@code step}, and converts its exception to an {@link InfrastructureException}. */
  public static <T> T prepare(String description, IOSupplier<T> step) {
    try {
      return step.get();
    } catch (InfrastructureException e) {
      throw e;
    } catch (IOException | RuntimeException | TestFailure e) {
      throw new InfrastructureException("The test could not " + description, e);
    }
  }

  static boolean isPreparing(Thread thread) {
    return Stream.of(thread.getStackTrace())
        .anyMatch(frame -> frame.getClassName().equals(Fixtures.class.getName()));
  }
}
