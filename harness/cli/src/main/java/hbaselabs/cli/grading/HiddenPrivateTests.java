package hbaselabs.cli.grading;

import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.PrivateTests;
import hbaselabs.cli.handout.HandoutManifest;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.ShutdownCleanup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/**
 * Keeps an autograder's private tests only in memory until it is closed, since no sandbox hides its
 * files from a submission. It never touches those of the whole kit, which may be the only copy.
 */
public final class HiddenPrivateTests implements ShutdownCleanup.Resource {
  private final Map<Lab, PrivateTests> hiddenTests = new HashMap<>();

  private HiddenPrivateTests() {}

  /** Throws a {@link CommandException} if a killed run has not restored them. */
  public static HiddenPrivateTests hide(Course course) throws IOException {
    var hidden = new HiddenPrivateTests();
    Optional<HandoutManifest> manifest = HandoutManifest.read(course);
    if (manifest.isEmpty()) {
      return hidden;
    }
    for (String path : manifest.get().digests().keySet()) {
      if (path.startsWith("solutions/") && !Files.exists(course.root().resolve(path))) {
        throw new CommandException(path + " is missing. Unzip the autograder again.");
      }
    }
    course.labs().forEach(lab -> hidden.hiddenTests.put(lab, lab.getPrivateTests()));
    ShutdownCleanup.register(hidden);
    for (Lab lab : course.labs()) {
      FileUtils.deleteDirectory(lab.getPrivateTestDirectory().toFile());
    }
    return hidden;
  }

  @Override
  public synchronized void close() {
    try {
      for (var entry : hiddenTests.entrySet()) {
        entry.getValue().sources().writeTo(entry.getKey().getPrivateTestDirectory());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    hiddenTests.clear();
    ShutdownCleanup.unregister(this);
  }
}
