package hbaselabs.worker.allowlist;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Allows the bash commands that pack a jar and submit it. It does not restrict their arguments. */
final class BashScriptChecker {
  private static final Set<String> COMMANDS =
      Set.of(
          "[", "[[", "cd", "cp", "echo", "exit", "false", "fi", "hadoop", "hbase", "jar", "ls",
          "mkdir", "pwd", "rm", "set", "shift", "test", "tr", "true", "yarn", "}");

  /** Words that another command or an assignment follows. */
  private static final Set<String> PREFIXES =
      Set.of("!", "{", "elif", "else", "exec", "export", "if", "readonly", "then", "time");

  private static final String SUBSTITUTED_COMMAND =
      """
      (?:hbase\\ +(?:mapredcp|classpath)(?:\\ +2>\\ ?/dev/null)?(?:\\ *\\|\\ *tr(?:\\ +(?:[:,]|'[:,]'|"[:,]")){2})?
        | pwd | mktemp(?:\\ -d)?)
      """;

  private static final String EXPANSION =
      "\\$(?:[\\w@*\\#?]|\\{[\\w@*\\#]++(?::?[-+?][\\w\\ :./$-]*+)?\\}|\\(%1$s\\))|`%1$s`"
          .formatted(SUBSTITUTED_COMMAND);

  private static final Pattern TOKEN =
      Pattern.compile(
          """
          (?x) [\\ \\t]++ | \\\\\\n | \\#[^\\n]*+ | (?:\\d?>&\\d|\\d?>\\ ?/dev/null)(?=[\\s;]|\\z)
          | (?<separator> [\\n;] | && | \\|\\|? )
          | (?<word> (?: [\\w./:,=+@*!\\[\\]{}-] | '[^'$`]*+' | "(?:[^"$`\\\\]|%1$s)*+" | %1$s )++
              (?=[\\s;&|>]|\\z) )
          """
              .formatted(EXPANSION));

  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(\\w+)(\\+?=.*)?");

  /** These change which program a command runs, or load code into it. */
  private static final Pattern RESTRICTED_VARIABLE =
      Pattern.compile("PATH|IFS|ENV|PS4|(BASH|LD_|GCONV|_?JAVA_|JDK_).*");

  private BashScriptChecker() {}

  static Optional<Violation> check(String file, String script) {
    Matcher token = TOKEN.matcher(script);
    boolean atCommand = true;
    boolean inDeclaration = false;
    for (int index = 0; index < script.length(); index = token.end()) {
      if (!token.region(index, script.length()).lookingAt()) {
        return createViolation(file, script, index);
      }
      String word = token.group("word");
      if (token.group("separator") != null) {
        atCommand = true;
        inDeclaration = false;
      } else if (word != null && atCommand) {
        Matcher assignment = ASSIGNMENT.matcher(word);
        if (assignment.matches() && (inDeclaration || assignment.group(2) != null)) {
          if (RESTRICTED_VARIABLE.matcher(assignment.group(1)).matches()) {
            return createViolation(file, script, index);
          }
        } else if (PREFIXES.contains(word)) {
          inDeclaration = word.equals("export") || word.equals("readonly");
        } else if (COMMANDS.contains(word) && !inDeclaration) {
          atCommand = false;
        } else {
          return createViolation(file, script, index);
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Violation> createViolation(String file, String script, int index) {
    int line = 1 + StringUtils.countMatches(script.substring(0, index), '\n');
    String excerpt = StringUtils.substringBefore(script.substring(index), '\n');
    return Optional.of(new Violation(file, line, StringUtils.abbreviate(excerpt, 40)));
  }
}
