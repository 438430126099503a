package hbaselabs.cli.course;

import hbaselabs.cli.io.CommandException;
import java.util.Collection;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Edits the module list of the root POM as text, which preserves its formatting and comments. */
public final class PomModules {
  private static final String COMMENT = "(?<comment>(?s:<!--.*?-->))";

  private PomModules() {}

  /** Returns {@code pom} with exactly these labs among its modules. */
  public static String replaceLabs(String pom, Collection<String> labIds) {
    String lines =
        labIds.stream()
            .sorted()
            .distinct()
            .map(id -> "    <module>labs/" + id + "</module>\n")
            .collect(Collectors.joining());
    String withoutLabs = removeMatchingModules(pom, "labs/[^<]+");
    MatchResult endTag =
        findOutsideComments(withoutLabs, " *</modules>").stream()
            .findFirst()
            .orElseThrow(() -> new CommandException("pom.xml has no <modules> element."));
    return new StringBuilder(withoutLabs).insert(endTag.start(), lines).toString();
  }

  public static String removeModule(String pom, String module) {
    return removeMatchingModules(pom, Pattern.quote(module));
  }

  private static String removeMatchingModules(String pom, String moduleRegex) {
    var edited = new StringBuilder(pom);
    for (MatchResult module :
        findOutsideComments(pom, " *<module>\\s*" + moduleRegex + "\\s*</module>( *\\R)?")
            .reversed()) {
      edited.delete(module.start(), module.end());
    }
    return edited.toString();
  }

  private static List<MatchResult> findOutsideComments(String xml, String regex) {
    return Pattern.compile(COMMENT + "|" + regex)
        .matcher(xml)
        .results()
        .filter(match -> match.group("comment") == null)
        .toList();
  }
}
