package hbaselabs.cli.course;

import hbaselabs.cli.io.SourceTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * The README of a lab or of its solution. Each task has a section headed {@code ### 05.2 Title}.
 */
public final class Lesson {
  private static final int TASK_HEADING_LEVEL = 3;
  private static final Pattern HINT =
      Pattern.compile("<details>\\s*<summary>Hint.*?</summary>(.*?)</details>", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("\\[([^\\]\\[]+)]\\(([^)\\s]+)\\)");

  private final Path file;
  private final String text;
  private final Node document;

  /** A task's section, as Markdown. */
  public record Section(String heading, String body) {
    /** Returns the text before the hints, without links or bold markup. */
    public String getDescription() {
      return stripLinks(body.split("<details>", 2)[0]).replace("**", "");
    }

    public List<String> getHints() {
      return HINT.matcher(body).results().map(hint -> stripLinks(hint.group(1))).toList();
    }

    /** Returns the linked files in {@code src/main}, relative to the lab's directory. */
    public List<String> findLinkedSourceFiles() {
      return LINK.matcher(body)
          .results()
          .map(link -> link.group(2))
          .filter(target -> target.startsWith("src/main/"))
          .distinct()
          .toList();
    }

    private static String stripLinks(String markdown) {
      return LINK.matcher(markdown).replaceAll("$1").strip();
    }
  }

  private Lesson(Path file, String text) {
    this.file = file;
    this.text = text;
    document = Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build().parse(text);
  }

  /** Returns a lesson with no sections if {@code file} does not exist. */
  public static Lesson read(Path file) {
    return new Lesson(file, SourceTree.readText(file));
  }

  public Path file() {
    return file;
  }

  public Optional<Section> findSection(Task task) {
    List<Integer> offsets = new ArrayList<>();
    for (Node node = document.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Heading heading && heading.getLevel() <= TASK_HEADING_LEVEL) {
        offsets.add(heading.getSourceSpans().getFirst().getInputIndex());
      }
    }
    offsets.add(text.length());
    return IntStream.range(1, offsets.size())
        .mapToObj(index ->
            (text.substring(offsets.get(index - 1), offsets.get(index)) + "\n").split("\n", 2))
        .map(parts -> new Section(parts[0].replaceFirst("^#+", "").strip(), parts[1]))
        .filter(section -> section.heading().startsWith(task.id() + " "))
        .findFirst();
  }

  /** Returns the targets of links and images, except URLs and anchors. */
  public List<Path> findLinkedFiles() {
    List<String> targets = new ArrayList<>();
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Link link) {
            targets.add(link.getDestination());
          }

          @Override
          public void visit(Image image) {
            targets.add(image.getDestination());
          }
        });
    return targets.stream()
        .filter(target -> !target.matches("(\\w+:|#).*"))
        .map(target -> file.resolveSibling(target.replaceFirst("#.*", "")).normalize())
        .toList();
  }
}
