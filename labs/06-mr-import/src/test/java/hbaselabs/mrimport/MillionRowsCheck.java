package hbaselabs.mrimport;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.datasets.Student;
import hbaselabs.testkit.MiniHBase;
import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.jobs.JobFiles;
import hbaselabs.testkit.jobs.Jobs;
import hbaselabs.testkit.jobs.Scaling;
import java.time.Duration;
import java.util.random.RandomGenerator;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** Not a task. It runs only when named: see docs/mapreduce.md. */
@MiniHBase(timeoutSeconds = 1800)
class MillionRowsCheck {

  @Test
  @DisplayName("The student import takes time linear in its input size")
  void importTimeScalesLinearly(Sandbox hbase, RandomGenerator random) throws Exception {
    Scaling.checkLinear(
        "StudentImport",
        rowCount -> {
          Path input =
              JobFiles.input(
                  hbase,
                  Student.generate(random, rowCount).stream().map(Student::csvLine).toList(),
                  4);
          var table =
              hbase.emptyTable("info").named("rows" + rowCount).splitAt("952", "955").create();

          Duration elapsed =
              Scaling.measureDuration(() ->
                  Jobs.on(hbase)
                      .reducers(2)
                      .run(conf -> StudentImport.createJob(conf, input, table.name())));

          assertThat(Scaling.countRows(table)).isEqualTo(rowCount);
          return elapsed;
        });
  }
}
