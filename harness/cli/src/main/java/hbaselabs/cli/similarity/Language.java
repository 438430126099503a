package hbaselabs.cli.similarity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.apache.commons.io.FilenameUtils;

/**
 * The languages of the labs. Tokenizing removes what is cheap to change in a copy: comments, layout
 * and the names that the author chose. It works on code that does not compile.
 */
public enum Language {
  JAVA(
      "(?://[^\\n]*+|/\\*.*?(?:\\*/|\\z)|(?:import|package)\\s[^;\\n]*+;?|@[\\w.]++"
          + "|(?:final|public|protected|private)\\b|this\\s*+\\.|[{}])") {
    @Override
    String normalizeToken(List<Token> tokens, int index, Set<String> declaredNames) {
      String text = getText(tokens, index);
      if (!isWord(text) || SourceVersion.isKeyword(text) || text.equals("var")) {
        return text;
      }
      if (getText(tokens, index - 1).equals(".") || getText(tokens, index - 1).equals("::")) {
        return text;
      }
      boolean isTypeName =
          Character.isUpperCase(text.charAt(0))
              && !text.equals(text.toUpperCase(Locale.ROOT))
              && !declaredNames.contains(text);
      return isTypeName ? text : IDENTIFIER;
    }

    @Override
    boolean isDeclaration(String previous, String next) {
      boolean followsType =
          previous.equals(">")
              || previous.equals("]")
              || (isWord(previous) && !EXPRESSION_KEYWORDS.contains(previous));
      return previous.equals("class") || (followsType && DECLARATOR_ENDS.contains(next));
    }
  },

  /** Ruby for HBase's shell, and bash. Braces around a command's options are optional. */
  SHELL("(?:#[^\\n]*+|[{};])") {
    @Override
    boolean isDeclaration(String previous, String next) {
      return next.equals("=");
    }
  },

  HIVE("(?:--[^\\n]*+|/\\*.*?(?:\\*/|\\z)|`)") {
    // An alias of a column or of a table.
    @Override
    boolean isDeclaration(String previous, String next) {
      return next.equals(".") || (previous.equalsIgnoreCase("as") && ALIAS_ENDS.contains(next));
    }
  };

  private static final String IDENTIFIER = "$id";
  private static final Set<String> EXPRESSION_KEYWORDS =
      Set.of("new", "throws", "extends", "implements", "instanceof", "case");
  private static final Set<String> DECLARATOR_ENDS = Set.of("=", ";", ",", ")", ":", "(");
  private static final Set<String> ALIAS_ENDS = Set.of(",", "FROM", "from");

  private final Pattern pattern;

  Language(String ignoredRegex) {
    pattern =
        Pattern.compile(
            ignoredRegex
                + "|(\\p{javaJavaIdentifierPart}++|\"\"\".*?(?:\"\"\"|\\z)"
                + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?|::|->|[=<>!]=|=>|\\S)",
            Pattern.DOTALL);
  }

  /** Returns empty for a file that is not source code. */
  public static Optional<Language> findByPath(String path) {
    return switch (FilenameUtils.getExtension(path)) {
      case "java" -> Optional.of(JAVA);
      case "rb", "sh" -> Optional.of(SHELL);
      case "hql" -> Optional.of(HIVE);
      default -> Optional.empty();
    };
  }

  List<Token> tokenize(String source) {
    List<Token> tokens = new ArrayList<>();
    Matcher matcher = pattern.matcher(source);
    while (matcher.find()) {
      if (matcher.start(1) >= 0) {
        tokens.add(new Token(matcher.group(), matcher.start(), matcher.end()));
      }
    }
    Set<String> declaredNames = new HashSet<>();
    for (int index = 0; index < tokens.size(); index++) {
      if (isWord(getText(tokens, index))
          && isDeclaration(getText(tokens, index - 1), getText(tokens, index + 1))) {
        declaredNames.add(getText(tokens, index));
      }
    }
    List<Token> normalized = new ArrayList<>(tokens.size());
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      normalized.add(
          new Token(normalizeToken(tokens, index, declaredNames), token.start(), token.end()));
    }
    return normalized;
  }

  /**
   * Whether the word between {@code previous} and {@code next} is a name that is declared there.
   */
  abstract boolean isDeclaration(String previous, String next);

  /** In a script, letter case and the kind of quotation mark are also removed. */
  String normalizeToken(List<Token> tokens, int index, Set<String> declaredNames) {
    String text = getText(tokens, index);
    return declaredNames.contains(text)
        ? IDENTIFIER
        : text.toLowerCase(Locale.ROOT).replace('"', '\'');
  }

  private static String getText(List<Token> tokens, int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
  }

  private static boolean isWord(String text) {
    return !text.isEmpty() && Character.isJavaIdentifierStart(text.codePointAt(0));
  }
}
