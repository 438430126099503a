package sums;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;

import hbaselabs.testkit.Task;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

@Task(number = 3, title = "Negative", points = 3, timeoutSeconds = 4)
class NegativeTest {
  @Test
  void multipliesRandomNumber(RandomGenerator random) {
    int number = random.nextInt(3, 1_000_000);
    assertThatAnswer(Negative.of(number)).otherwise("Multiply by -1.").isEqualTo(number * -1);
  }
}
