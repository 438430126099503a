package hbaselabs.cli.submission;

import hbaselabs.cli.io.DisplayText;
import java.util.List;
import java.util.Set;

/**
 * Whose row of the grades this is.
 *
 * @param student the row's name, unique in the class
 * @param id from the roster, or else from the upload; empty if unknown
 * @param name from the roster, or else from the course system; empty if unknown
 */
public record Identity(String student, String id, String name) {
  /** Adds {@code preferredName} to {@code usedNames}, with a suffix if needed, and returns it. */
  public static String reserveRowName(String preferredName, Set<String> usedNames) {
    String boundedName = DisplayText.abbreviateName(preferredName);
    String rowName = boundedName;
    for (int suffix = 2; !usedNames.add(rowName); suffix++) {
      rowName = boundedName + " #" + suffix;
    }
    return rowName;
  }

  /** Ignores case, punctuation and leading zeros. An empty id equals no other. */
  public boolean hasSameId(Identity other) {
    return !id.isEmpty() && NameTokens.toKey(id).equals(NameTokens.toKey(other.id));
  }

  /** Whether the row's name is the id, apart from words such as "late" or "final". */
  public boolean isNamedById() {
    return NameTokens.toKey(NameTokens.removeGenericWords(student)).equals(NameTokens.toKey(id));
  }

  /** Two identities share a key if they have the same row name, id, or name without an id. */
  public List<String> listKeys() {
    return id.isEmpty() && name.isEmpty()
        ? List.of(student)
        : List.of(student, id.isEmpty() ? name : NameTokens.toKey(id));
  }

  public Identity withStudent(String rowName) {
    return new Identity(rowName, id, name);
  }
}
