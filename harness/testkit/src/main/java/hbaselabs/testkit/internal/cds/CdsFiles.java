package hbaselabs.testkit.internal.cds;

import java.nio.file.Path;

/**
 * The files of a CDS archive, which {@code .mvn/test-java.sh} also names. A JVM uses the archive
 * only if its class path starts with the overlay jar, and then the listed libraries.
 */
public record CdsFiles(Path directory) {
  public Path getArchive() {
    return directory.resolve("classes.jsa");
  }

  public Path getOverlayJar() {
    return directory.resolve("overlay.jar");
  }

  /** Returns the file with the libraries' class path. It is missing while an archive is due. */
  public Path getLibraryList() {
    return directory.resolve("libraries");
  }
}
