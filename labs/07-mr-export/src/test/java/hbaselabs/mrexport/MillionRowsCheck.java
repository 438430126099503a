package hbaselabs.mrexport;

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
  @DisplayName("The text export takes time linear in its input size")
  void exportTimeScalesLinearly(Sandbox hbase, RandomGenerator random) throws Exception {
    Scaling.checkLinear(
        "TextExport",
        rowCount -> {
          var table =
              hbase.emptyTable("info").named("rows" + rowCount).splitAt("952", "955").create();
          Scaling.writeRows(table, Student.generate(random, rowCount).stream().map(Student::toPut));
          Path output = JobFiles.output(hbase);

          Duration elapsed =
              Scaling.measureDuration(() ->
                  Jobs.on(hbase).run(conf -> TextExport.createJob(conf, table.name(), output)));

          assertThat(JobFiles.linesIn(hbase, output).size()).isEqualTo(rowCount);
          return elapsed;
        });
  }
}
