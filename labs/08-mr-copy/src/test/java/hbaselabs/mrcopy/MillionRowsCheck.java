package hbaselabs.mrcopy;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Fruit;
import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.jobs.Jobs;
import hbaselabs.testkit.jobs.Scaling;
import java.time.Duration;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** Not a task. It runs only when named: see docs/mapreduce.md. */
@MiniHBase(timeoutSeconds = 1800)
class MillionRowsCheck {

  @Test
  @DisplayName("The fruit copy takes time linear in its input size")
  void copyTimeScalesLinearly(Sandbox hbase, RandomGenerator random) throws Exception {
    Scaling.checkLinear(
        "FruitCopy",
        rowCount -> {
          var source =
              hbase
                  .emptyTable("info", "supplier")
                  .named("from" + rowCount)
                  .splitAt("12", "15")
                  .create();
          var target = hbase.emptyTable("info").named("to" + rowCount).splitAt("12", "15").create();
          var fruits = Fruit.generate(random, rowCount);
          long namedFruitCount = fruits.stream().filter(fruit -> fruit.name() != null).count();
          Scaling.writeRows(source, fruits.stream().map(Fruit::toPut));

          Duration elapsed =
              Scaling.measureDuration(() ->
                  Jobs.on(hbase)
                      .reducers(2)
                      .run(conf -> FruitCopy.createJob(conf, source.name(), target.name())));

          assertThat(Scaling.countRows(target)).isEqualTo(namedFruitCount);
          return elapsed;
        });
  }
}
