package hbaselabs.cli;

import hbaselabs.cli.io.SourceTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A real handout of lab 05, in which 05.2 is solved, for 3 points, and 05.6 is wrong. */
final class HalfSolvedHandout {
  private static final String PAGING = "05-paging/src/main/java/hbaselabs/paging/";

  private HalfSolvedHandout() {}

  /**
   * Returns its root directory, whose path has spaces and Chinese. The lab has CRLF line endings.
   */
  static Path createIn(Path parent) throws IOException, InterruptedException {
    Path zip = parent.resolve("week.zip");
    CommandResult.run(
            CommandResult.buildCommand(
                CourseFixture.HOME, "./lab", "handout", "--labs", "05", "--out", zip.toString()))
        .assertSucceeded();
    ZipFiles.unzip(zip, parent.resolve("my labs 实验"));
    Path root = parent.resolve("my labs 实验/hbase-labs");
    for (String file : List.of("Pager.java", "BackwardPager.java")) {
      String solution = Files.readString(CourseFixture.HOME.resolve("solutions/" + PAGING + file));
      Files.writeString(
          root.resolve("labs/" + PAGING + file),
          CourseFixture.blankMarkers(solution).replace("page.reversed()", "page"));
    }
    Path lab = root.resolve("labs/05-paging");
    SourceTree.read(lab).mapFiles((_, text) -> text.replace("\n", "\r\n")).writeTo(lab);
    return root;
  }
}
