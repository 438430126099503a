package hbaselabs.cli.submission;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds items by any of their keys, so that matching a class does not compare every pair. */
public final class KeyIndex<T> {
  private final List<T> items;
  private final Map<String, List<Integer>> indexesByKey = new HashMap<>();

  public KeyIndex(List<T> items, Function<T, Collection<String>> toKeys) {
    this.items = items;
    for (int index = 0; index < items.size(); index++) {
      for (String key : toKeys.apply(items.get(index))) {
        indexesByKey.computeIfAbsent(key, _ -> new ArrayList<>()).add(index);
      }
    }
  }

  boolean containsKey(String key) {
    return indexesByKey.containsKey(key);
  }

  /** Returns each item that has one of {@code keys} once, in the order of the original list. */
  public List<T> findItems(Collection<String> keys) {
    return keys.stream()
        .flatMap(key -> indexesByKey.getOrDefault(key, List.of()).stream())
        .distinct()
        .sorted()
        .map(items::get)
        .toList();
  }
}
