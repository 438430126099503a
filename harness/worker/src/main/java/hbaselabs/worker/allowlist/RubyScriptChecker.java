package hbaselabs.worker.allowlist;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Accepts a subset of Ruby, token by token. A token that Ruby could read in two ways is rejected,
 * since a disagreement about where a string ends would hide code.
 */
final class RubyScriptChecker {
  private static final int MAX_INTERPOLATION_DEPTH = 8;

  /** A magic comment can change the encoding, and with it where a string ends. */
  private static final Pattern SPACE =
      Pattern.compile("[ \\t]++|\\\\\\n|#(?![^\\n]*(?i:coding\\s*[:=](?!\\s*utf-8)))[^\\n]*+");

  private static final Pattern BLOCK_COMMENT =
      Pattern.compile("(?ms)^=begin\\s.*?^=end(?=\\s|\\z)[^\\n]*+");
  private static final Pattern IMPORT =
      Pattern.compile(
          "(?m)(java_)?import +(?<quote>['\"]?)org\\.apache\\.hadoop\\.hbase\\."
              + "(filter\\.[A-Z]\\w+|util\\.Bytes|CompareOperator)\\k<quote>(?= *(;|#|$))");
  private static final Pattern NAME =
      Pattern.compile(
          "org\\.apache\\.hadoop\\.hbase\\.(filter\\.|util\\.)?[A-Z]\\w*+"
              + "|[A-Za-z_\\P{ASCII}][\\w\\P{ASCII}]*+([?!](?!=))?");
  private static final Pattern NUMBER =
      Pattern.compile("(0x\\p{XDigit}++|\\d[\\d_]*+(\\.\\d++)?)(?!\\w)");
  private static final Pattern SINGLE_QUOTED = Pattern.compile("(?s)'(?:[^'\\\\]++|\\\\.)*+'");
  private static final Pattern STRING_TEXT =
      Pattern.compile("(?:[^\"\\\\#]++|\\\\[^cCM]|#(?![{$@]))*+");
  private static final Pattern LITERAL =
      Pattern.compile(
          "%w\\[[\\w\\s:.,-]*+]|%w\\([\\w\\s:.,-]*+\\)|/(?:[^/\\\\#\\n]++|\\\\[^cCM\\n])*+/i?(?!\\w)");
  private static final Pattern DOT = Pattern.compile("\\.(?!\\.)|&\\.|::|&:(?=[a-z])");
  private static final Pattern SYMBOL = Pattern.compile(":[A-Za-z_]\\w*+(?![?!=]|\\P{ASCII})");
  private static final Pattern OPERATOR =
      Pattern.compile("\\.\\.\\.?|&&|<<(?=\\s)|<(?!<)|[?:](?=\\s)|=(?!begin)|[-+*>!~|^,;(\\[{]");

  /** After a value, these are binary operators unless only their left side has a space. */
  private static final Pattern BINARY_OPERATOR =
      Pattern.compile("(?<![ \\t\\n])[/%&]|[/%&](?=[ =])");

  /** What follows a variable, and cannot begin the arguments of a method with the same name. */
  private static final Pattern AFTER_VARIABLE =
      Pattern.compile(
          """
          (?x) [-+*/%\\[<] | :\\ | [\\ \\t]*+ ( \\z | [\\n\\#;,.=)\\]}|>] | !=|!~|&&|&\\.|<=
            | ([-+*/%<?:&]|<<|\\*\\*)=?\\ | (and|do|else|end|if|in|or|then|unless|until|while)\\b(?![?!:]) )
          """);

  /** The shell evaluates the class in 'f:q:c(CLASS).method'. Its driver rejects computed ones. */
  private static final Pattern CUSTOM_CONVERTER =
      Pattern.compile(":c\\((?!(org\\.apache\\.hadoop\\.hbase\\.util\\.)?Bytes\\))");

  /** What the previous token was. */
  private enum State {
    EXPRESSION_START,
    VALUE,
    CLASS,
    DOT,
    DOT_AFTER_CLASS
  }

  private final String file;
  private final String script;
  private int index;
  private int tokenStart;
  private State state = State.EXPRESSION_START;

  RubyScriptChecker(String file, String script) {
    this.file = file;
    this.script = script;
  }

  Optional<Violation> check() {
    Matcher converter = CUSTOM_CONVERTER.matcher(script);
    if (converter.find()) {
      tokenStart = converter.start();
    } else if (acceptCode(0)) {
      return Optional.empty();
    }
    int line = 1 + StringUtils.countMatches(script.substring(0, tokenStart), '\n');
    String excerpt =
        index > tokenStart
            ? script.substring(tokenStart, index)
            : StringUtils.substringBefore(script.substring(tokenStart), '\n');
    return Optional.of(new Violation(file, line, StringUtils.abbreviate(excerpt, 40)));
  }

  /** Reads to the end of the script, or of the interpolation if {@code depth} is positive. */
  private boolean acceptCode(int depth) {
    int openBraceCount = 0;
    while (index < script.length()) {
      tokenStart = index;
      char next = script.charAt(index);
      if (next == '{') {
        openBraceCount++;
      } else if (next == '}' && --openBraceCount < 0 && depth > 0) {
        index++;
        return true;
      }
      if (!acceptToken(next, depth)) {
        return false;
      }
    }
    return true;
  }

  private boolean acceptToken(char next, int depth) {
    boolean afterDot = state == State.DOT || state == State.DOT_AFTER_CLASS;
    if (consume(SPACE) || consume(BLOCK_COMMENT)) {
      return true;
    }
    if (next == '\n') {
      index++;
      return afterDot || moveTo(State.EXPRESSION_START);
    }
    if (afterDot) {
      return consume(NAME) && acceptMember(script.substring(tokenStart, index));
    }
    if (consume(IMPORT) || consume(NUMBER) || consume(SINGLE_QUOTED) || consume(SYMBOL)) {
      return moveTo(State.VALUE);
    }
    if (consume(NAME)) {
      return acceptName(script.substring(tokenStart, index));
    }
    if (next == '"') {
      return acceptString(depth);
    }
    if (next == ')' || next == ']' || next == '}') {
      index++;
      return moveTo(State.VALUE);
    }
    if (consume(DOT)) {
      return moveTo(state == State.CLASS ? State.DOT_AFTER_CLASS : State.DOT);
    }
    if (state == State.EXPRESSION_START && consume(LITERAL)) {
      return moveTo(State.VALUE);
    }
    return (consume(OPERATOR) || (state != State.EXPRESSION_START && consume(BINARY_OPERATOR)))
        && moveTo(State.EXPRESSION_START);
  }

  private boolean acceptString(int depth) {
    index++;
    while (consume(STRING_TEXT) && script.startsWith("#{", index)) {
      index += 2;
      state = State.EXPRESSION_START;
      if (depth == MAX_INTERPOLATION_DEPTH || !acceptCode(depth + 1)) {
        return false;
      }
    }
    if (index < script.length() && script.charAt(index++) != '"') {
      return false;
    }
    return moveTo(State.VALUE);
  }

  private boolean acceptMember(String name) {
    if (RubyVocabulary.METHODS.contains(name)
        || (name.equals("new") && state == State.DOT_AFTER_CLASS)) {
      return moveTo(State.VALUE);
    }
    return state == State.DOT_AFTER_CLASS && acceptConstant(name);
  }

  private boolean acceptName(String name) {
    if (Character.isUpperCase(name.codePointAt(0)) || name.contains(".")) {
      return acceptConstant(name);
    }
    if (RubyVocabulary.KEYWORDS.contains(name)) {
      return moveTo(State.EXPRESSION_START);
    }
    return (RubyVocabulary.COMMANDS.contains(name)
            || name.equals("end")
            || (!RubyVocabulary.RESTRICTED_WORDS.contains(name)
                && createMatcher(AFTER_VARIABLE).lookingAt()))
        && moveTo(State.VALUE);
  }

  private boolean acceptConstant(String name) {
    if (RubyVocabulary.CLASS.matcher(name).matches()) {
      return moveTo(State.CLASS);
    }
    return RubyVocabulary.CONSTANT.matcher(name).matches()
        && !RubyVocabulary.RESTRICTED_CONSTANT.matcher(name).matches()
        && moveTo(State.VALUE);
  }

  private boolean moveTo(State nextState) {
    state = nextState;
    return true;
  }

  private boolean consume(Pattern pattern) {
    Matcher matcher = createMatcher(pattern);
    if (!matcher.lookingAt()) {
      return false;
    }
    index = matcher.end();
    return true;
  }

  private Matcher createMatcher(Pattern pattern) {
    return pattern
        .matcher(script)
        .region(index, script.length())
        .useTransparentBounds(true)
        .useAnchoringBounds(false);
  }
}
