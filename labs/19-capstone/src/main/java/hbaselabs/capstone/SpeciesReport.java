package hbaselabs.capstone;

import hbaselabs.NotDoneYet;
import hbaselabs.datasets.BirdStrike;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/**
 * Sums up all stored reports by species, in a job whose mappers read your table.
 *
 * <p>The output has a line for each {@link BirdStrike#species}, in any order: the species, the
 * number of reports, and the sum of their {@link BirdStrike#costTotal}, with tabs between them.
 */
public final class SpeciesReport {
  private SpeciesReport() {}

  /** Returns the job, not yet submitted. The output directory does not exist. */
  public static Job createJob(Configuration conf, String namespace, Path output)
      throws IOException {
    throw new NotDoneYet("19.5");
  }
}
