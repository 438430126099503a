package hbaselabs.cli.grading.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import gg.jte.resolve.ResourceCodeResolver;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.grading.ClassComparison;
import hbaselabs.cli.grading.GeneratedFiles;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.Marks;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.cli.similarity.Fingerprinter;
import hbaselabs.cli.similarity.SimilarPair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Writes {@code report.html}, a page for each student, and one for each similar pair. */
public final class HtmlReportWriter {
  private final TemplateEngine engine;
  private final Set<Path> writtenFiles = new HashSet<>();

  private HtmlReportWriter(Path classDirectory) {
    engine =
        TemplateEngine.create(
            new ResourceCodeResolver("hbaselabs/cli/grading/report"),
            classDirectory,
            ContentType.Html);
    engine.setTrimControlStructures(true);
  }

  public static void writePages(
      Path outputDirectory, Gradebook gradebook, ClassComparison comparison) throws IOException {
    Path pageDirectory = outputDirectory.resolve(PageNames.DIRECTORY);
    try (var classDirectory = new TempDirectory()) {
      var writer = new HtmlReportWriter(classDirectory.path());
      for (Marks marks : gradebook.rows()) {
        writer.writePage(
            pageDirectory.resolve(PageNames.getStudentPage(marks.result().student())),
            "student.jte",
            new StudentPage(gradebook, comparison, marks));
      }
      Map<Lab, Fingerprinter> fingerprinters = new HashMap<>();
      for (SimilarPair pair : comparison.pairs()) {
        writer.writePage(
            pageDirectory.resolve(PageNames.getPairPage(pair)),
            "pair.jte",
            new PairPage(
                pair,
                comparison.sources(),
                lab -> fingerprinters.computeIfAbsent(lab, Fingerprinter::new)));
      }
      writer.writePage(
          outputDirectory.resolve("report.html"),
          "report.jte",
          new ClassReport(gradebook, comparison));
      GeneratedFiles.deleteOthers(pageDirectory, PageNames.PAGE_NAME, writer.writtenFiles);
    }
  }

  private void writePage(Path file, String template, Object model) throws IOException {
    var html = new StringOutput();
    engine.render(template, model, html);
    AtomicFiles.writeString(file, html.toString());
    writtenFiles.add(file);
  }
}
