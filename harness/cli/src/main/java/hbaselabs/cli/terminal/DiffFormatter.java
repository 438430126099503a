package hbaselabs.cli.terminal;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.SourceTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Formats the difference between a student's file and the reference solution. */
public final class DiffFormatter {
  private static final int DIFF_HEADER_LINE_COUNT = 3;

  private DiffFormatter() {}

  /** Returns a unified diff that has the whole file as context. */
  public static String formatDiff(Path studentFile, String referenceText) {
    List<String> studentLines = SourceTree.readText(studentFile).lines().toList();
    List<String> referenceLines = referenceText.lines().toList();
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            "",
            "",
            studentLines,
            DiffUtils.diff(studentLines, referenceLines),
            studentLines.size() + referenceLines.size());
    List<String> lines =
        new ArrayList<>(List.of(Style.BOLD.applyTo(DisplayText.formatPath(studentFile))));
    if (diff.isEmpty()) {
      lines.add("Yours is the same as the reference.");
      lines.addAll(referenceLines);
    } else {
      lines.add(Style.RED.applyTo("- yours") + "  " + Style.GREEN.applyTo("+ the reference"));
      diff.stream().skip(DIFF_HEADER_LINE_COUNT).map(DiffFormatter::colorLine).forEach(lines::add);
    }
    return String.join("\n", lines);
  }

  private static String colorLine(String line) {
    if (line.startsWith("+")) {
      return Style.GREEN.applyTo(line);
    }
    return line.startsWith("-") ? Style.RED.applyTo(line) : line;
  }
}
