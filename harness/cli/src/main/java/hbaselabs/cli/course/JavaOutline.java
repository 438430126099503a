package hbaselabs.cli.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The declarations of a Java file, found from its tokens. The file need not compile, and loading
 * javac would take longer than all of {@code status}.
 *
 * @param typeNames the top-level types, the public one first
 * @param codeTokens the tokens after a leading package declaration, without comments
 */
public record JavaOutline(String packageName, List<String> typeNames, List<String> codeTokens) {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\"(?:\\\\.|(?!\"\"\").)*+(?:\"\"\")?"
              + "|\"(?:\\\\.|[^\"\\n])*+\"?|'(?:\\\\.|[^'\\n])*+'?"
              + "|\\p{javaJavaIdentifierPart}++|[-+]++|\\S");
  private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "enum", "record");

  public static JavaOutline parse(String text) {
    List<String> tokens =
        TOKEN
            .matcher(text)
            .results()
            .map(MatchResult::group)
            .filter(token -> !token.startsWith("//") && !token.startsWith("/*"))
            .toList();
    String packageName = "";
    int start = 0;
    int packageIndex = tokens.indexOf("package");
    if (packageIndex >= 0 && packageIndex + 1 < tokens.size()) {
      int end = packageIndex + 2;
      while (end + 1 < tokens.size() && tokens.get(end).equals(".")) {
        end += 2;
      }
      packageName = String.join("", tokens.subList(packageIndex + 1, end));
      start = packageIndex == 0 ? end + (tokens.indexOf(";") == end ? 1 : 0) : 0;
    }
    return new JavaOutline(
        packageName, findTopLevelTypes(tokens), tokens.subList(start, tokens.size()));
  }

  private static List<String> findTopLevelTypes(List<String> tokens) {
    List<String> typeNames = new ArrayList<>();
    int depth = 0;
    boolean isPublic = false;
    for (int index = 0; index + 1 < tokens.size(); index++) {
      String token = tokens.get(index);
      depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
      isPublic |= depth == 0 && token.equals("public");
      if (depth == 0
          && TYPE_KEYWORDS.contains(token)
          && Character.isJavaIdentifierStart(tokens.get(index + 1).codePointAt(0))) {
        typeNames.add(isPublic ? 0 : typeNames.size(), tokens.get(index + 1));
        isPublic = false;
      }
    }
    return typeNames;
  }

  List<String> listQualifiedTypeNames() {
    return typeNames.stream()
        .map(name -> packageName.isEmpty() ? name : packageName + "." + name)
        .toList();
  }
}
