package hbaselabs.sharedcluster.testsupport;

import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.hbase.client.RetriesExhaustedWithDetailsException;

/** Tells a server's refusal from other failures. */
public final class Refusals {
  private Refusals() {}

  /** Whether {@code call} fails because of a {@code type}. Any other exception propagates. */
  public static boolean isRefusedWith(Class<? extends IOException> type, IORunnable call)
      throws IOException {
    try {
      call.run();
      return false;
    } catch (IOException e) {
      List<Throwable> causes =
          e instanceof RetriesExhaustedWithDetailsException batch
              ? batch.getCauses()
              : ExceptionUtils.getThrowableList(e);
      if (causes.stream().noneMatch(type::isInstance)) {
        throw e;
      }
      return true;
    }
  }
}
