package documented;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;

import hbaselabs.testkit.ControlsServers;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.Task;
import java.io.IOException;
import org.junit.jupiter.api.Test;

@ControlsServers
@Task(number = 2, title = "Count two visits", points = 1, buildsOn = 1)
class DoubleVisitTest {
  @Test
  void addsTwoVisits(Sandbox hbase) throws IOException {
    hbase.emptyTable("f").create();

    long count = DoubleVisit.addTwo(new VisitCounter(hbase.connection(), hbase.namespace()));

    assertThatAnswer(count).otherwise("Call add twice.").isEqualTo(2L);
  }
}
