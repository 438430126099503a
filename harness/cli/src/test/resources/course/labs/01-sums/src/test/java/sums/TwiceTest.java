package sums;

import static hbaselabs.testkit.LabAssertions.assertThatAnswer;

import hbaselabs.testkit.Task;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

@Task(number = 1, title = "Twice", points = 1, timeoutSeconds = 4)
class TwiceTest {
  @Test
  void multipliesRandomNumber(RandomGenerator random) {
    int number = random.nextInt(3, 1_000_000);
    assertThatAnswer(Twice.of(number)).otherwise("Multiply by 2.").isEqualTo(number * 2);
  }
}
