package hbaselabs.cli.command;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Pom;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.handout.HandoutManifest;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import picocli.CommandLine.IVersionProvider;

/** The output of {@code --version}. The libraries' versions are those that the build resolved. */
final class VersionProvider implements IVersionProvider {
  private static final String UNKNOWN = "unknown";

  @Override
  public String[] getVersion() throws IOException {
    CliOptions options = CliOptions.fromSystemProperties();
    var build = new HarnessBuild(options);
    String kitVersion = Pom.read(options.home().resolve("pom.xml")).findVersion().orElse(UNKNOWN);
    String handout =
        HandoutManifest.read(Course.load(options))
            .map(manifest ->
                " (handout of %s)".formatted(manifest.createdAt().truncatedTo(ChronoUnit.SECONDS)))
            .orElse("");
    return new String[] {
      "HBase Labs " + kitVersion + handout,
      "HBase " + build.findLibraryVersion("hbase-client").orElse(UNKNOWN),
      "Hadoop " + build.findLibraryVersion("hadoop-common").orElse(UNKNOWN),
      "Java " + Runtime.version()
    };
  }
}
