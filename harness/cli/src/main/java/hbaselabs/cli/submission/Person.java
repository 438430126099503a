package hbaselabs.cli.submission;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One row of a roster.
 *
 * @param ids student numbers, logins and email addresses, the main one first
 * @param idKeys the ids in the form of {@link NameTokens#toKey}
 * @param nameKeys the name in that form, in each order of its parts
 */
record Person(List<String> ids, String name, Set<String> idKeys, Set<String> nameKeys) {
  /** The first of {@code names} is the one to show. */
  static Person of(List<String> ids, List<String> names) {
    Set<String> nameKeys = new HashSet<>();
    for (String name : names) {
      List<String> tokens = new ArrayList<>(NameTokens.split(name));
      for (int count = 0; count < tokens.size(); count++) {
        Collections.rotate(tokens, 1);
        nameKeys.add(NameTokens.joinTokens(tokens));
      }
    }
    return new Person(
        ids,
        names.isEmpty() ? "" : names.getFirst(),
        ids.stream()
            .map(id -> NameTokens.toKey(StringUtils.substringBefore(id, '@')))
            .collect(Collectors.toSet()),
        nameKeys);
  }

  String getMainId() {
    return ids.isEmpty() ? "" : ids.getFirst();
  }

  String describe() {
    return Stream.of(name, getMainId())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" "));
  }
}
