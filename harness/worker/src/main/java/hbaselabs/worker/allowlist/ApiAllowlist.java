package hbaselabs.worker.allowlist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** The rules of {@code allowlist.txt}, which also describes their syntax. */
final class ApiAllowlist {
  private static final Pattern RELOCATION_PREFIX =
      Pattern.compile("^org\\.apache\\.(hbase|hadoop)\\.thirdparty\\.");

  enum Access {
    ALLOW,
    DENY
  }

  private record MemberRule(String wildcard, Access access) {}

  private final Map<String, Access> accessByClassOrPackage = new HashMap<>();
  private final Map<String, List<MemberRule>> memberRulesByClass = new HashMap<>();

  /** Reads the kit's rules, and then {@code labRules}. */
  ApiAllowlist(String labRules) {
    try (InputStream in = ApiAllowlist.class.getResourceAsStream("allowlist.txt")) {
      String rules = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8) + labRules;
      rules
          .replaceAll("\\R[ \\t]+(?=[^#\\s])", " ")
          .lines()
          .map(String::strip)
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .forEach(this::addRule);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void addRule(String line) {
    if (!line.matches("(allow|deny)\\s.+")) {
      throw new IllegalArgumentException(
          "A rule in allowlist.txt must begin with 'allow' or 'deny': " + line);
    }
    List<String> words = List.of(line.split("\\s+"));
    Access access = words.getFirst().equals("allow") ? Access.ALLOW : Access.DENY;
    String subject = words.get(1);
    String owner = subject.substring(0, subject.length() - 1);
    List<String> names = words.subList(2, words.size());
    if (subject.endsWith("#")) {
      List<MemberRule> rules = memberRulesByClass.computeIfAbsent(owner, _ -> new ArrayList<>());
      names.forEach(name -> rules.addFirst(new MemberRule(name, access)));
    } else if (subject.endsWith(":")) {
      names.forEach(name -> accessByClassOrPackage.put(owner + "." + name, access));
    } else {
      words.stream().skip(1).forEach(name -> accessByClassOrPackage.put(name, access));
    }
  }

  /** Returns the most specific rule for a class, by its binary name. */
  Optional<Access> findClassRule(String className) {
    String name = removeRelocation(className);
    List<String> keys = new ArrayList<>(List.of(name));
    for (int end = name.lastIndexOf('$'); end > 0; end = name.lastIndexOf('$', end - 1)) {
      keys.add(name.substring(0, end));
    }
    keys.add(name.substring(0, name.lastIndexOf('.') + 1) + "*");
    for (int end = name.lastIndexOf('.'); end > 0; end = name.lastIndexOf('.', end - 1)) {
      keys.add(name.substring(0, end) + ".**");
    }
    return keys.stream().map(accessByClassOrPackage::get).filter(Objects::nonNull).findFirst();
  }

  /** Returns the last rule that names this member of the class. */
  Optional<Access> findMemberRule(String className, String name, String descriptor) {
    return memberRulesByClass.getOrDefault(removeRelocation(className), List.of()).stream()
        .filter(rule ->
            FilenameUtils.wildcardMatch(
                rule.wildcard().contains("(") ? name + descriptor : name, rule.wildcard()))
        .map(MemberRule::access)
        .findFirst();
  }

  private static String removeRelocation(String className) {
    return RELOCATION_PREFIX.matcher(className).replaceFirst("");
  }
}
