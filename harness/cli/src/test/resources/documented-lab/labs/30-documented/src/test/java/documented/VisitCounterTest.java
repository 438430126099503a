package documented;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.testkit.IfThrown;
import hbaselabs.testkit.Restart;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import java.util.random.RandomGenerator;
import org.apache.hadoop.hbase.regionserver.NoSuchColumnFamilyException;
import org.junit.jupiter.api.Test;

@Task(number = 1, title = "Count visits", points = 2, timeoutSeconds = 60)
class VisitCounterTest {
  @Test
  @IfThrown(type = NoSuchColumnFamilyException.class, say = "The family is f.")
  void keepsCountAcrossRestart(Sandbox hbase, RandomGenerator random) throws IOException {
    hbase.emptyTable("f").create();
    long visitCount = random.nextInt(2, 9);
    Visits visits = Restart.of(Visits.class, VisitCounter.class, hbase);
    for (int i = 0; i < visitCount; i++) {
      visits.add();
    }

    assertThatAnswer(Restart.of(Visits.class, VisitCounter.class, hbase).read())
        .suspecting(count -> count == 0, "The count is not in the table.")
        .isEqualTo(visitCount);
    assertThat(hbase.cost()).madeAtMostRoundTrips(1, "Read the cell once.");
  }
}
