package hbaselabs.cli.execution;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.SourceTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Downloads the large programs, such as Hive, that only one lab needs, when that lab is first used.
 */
public final class ToolDownloader {
  private ToolDownloader() {}

  /** Runs Maven if the lab has tools, and they are missing or its POM has changed. */
  public static synchronized void downloadIfMissing(Lab lab, Consumer<String> noticeListener)
      throws IOException, InterruptedException {
    if (!lab.getMetadata().hasTools()) {
      return;
    }
    String pomDigest = DigestUtils.sha256Hex(SourceTree.readText(lab.getPomFile()));
    Path digestFile = lab.getToolsDirectory().resolve("pom.sha256");
    if (SourceTree.readText(digestFile).equals(pomDigest)) {
      return;
    }
    noticeListener.accept("Downloading the tools of " + lab.id() + ". This happens once.");
    Maven.runBuild(
        lab.courseRoot(),
        List.of("initialize", "-f", "labs/" + lab.id()),
        "download the tools of " + lab.id());
    Files.writeString(digestFile, pomDigest);
  }
}
