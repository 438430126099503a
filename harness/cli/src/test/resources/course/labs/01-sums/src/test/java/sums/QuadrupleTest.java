package sums;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;

import hbaselabs.testkit.Task;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

@Task(number = 2, title = "Quadruple", points = 2, timeoutSeconds = 4, buildsOn = 1)
class QuadrupleTest {
  @Test
  void multipliesRandomNumber(RandomGenerator random) {
    int number = random.nextInt(3, 1_000_000);
    assertThatAnswer(Quadruple.of(number)).otherwise("Multiply by 4.").isEqualTo(number * 4);
  }
}
