package hbaselabs.cli.similarity;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.skeleton.Skeletons;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Winnowing (Schleimer, Wilkerson and Aiken, 2003): hashes each n-gram of tokens, and keeps the
 * smallest hash of each window. No n-gram spans two statements, so their order does not matter. A
 * lab's skeleton and examples yield no fingerprint.
 */
public final class Fingerprinter {
  private static final int NGRAM_LENGTH = 12;
  private static final int WINDOW_LENGTH = 4;
  private static final int MIN_STATEMENT_LENGTH = 4;

  /** The odd 64-bit multiplier of Fibonacci hashing. */
  private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

  private final SourceTree skeleton;
  private final Set<Long> providedHashes = new HashSet<>();

  public Fingerprinter(Lab lab) {
    skeleton = Skeletons.load(lab);
    for (SourceTree provided : List.of(skeleton, SourceTree.read(lab.getExamplesDirectory()))) {
      provided
          .files()
          .forEach((path, text) ->
              LongStream.of(hashNgrams(tokenize(path, text))).forEach(providedHashes::add));
    }
  }

  public SourceTree skeleton() {
    return skeleton;
  }

  /** Returns distinct fingerprints. Neither the names of the files nor their order matters. */
  long[] computeFingerprints(SourceTree sources) {
    LongStream.Builder fingerprints = LongStream.builder();
    streamStatements(sources)
        .map(Fingerprinter::hashNgrams)
        .forEach(hashes -> {
          int windowLength = Math.min(WINDOW_LENGTH, hashes.length);
          for (int start = 0; start + windowLength <= hashes.length; start++) {
            long minimum = hashes[start];
            for (int index = start + 1; index < start + windowLength; index++) {
              minimum = Math.min(minimum, hashes[index]);
            }
            fingerprints.add(minimum);
          }
        });
    return fingerprints.build().sorted().distinct().toArray();
  }

  /** Returns, by path, the indexes of the characters that are in an n-gram of {@code other}. */
  public Map<String, BitSet> findSharedText(SourceTree sources, SourceTree other) {
    Set<Long> otherHashes =
        streamStatements(other)
            .flatMap(statement -> LongStream.of(hashNgrams(statement)).boxed())
            .collect(Collectors.toSet());
    Map<String, BitSet> sharedText = new HashMap<>();
    sources
        .files()
        .forEach((path, text) -> {
          var characters = new BitSet();
          for (List<Token> statement : findOwnStatements(path, text)) {
            long[] hashes = hashNgrams(statement);
            int ngramLength = Math.min(NGRAM_LENGTH, statement.size());
            for (int index = 0; index < hashes.length; index++) {
              if (otherHashes.contains(hashes[index])) {
                characters.set(
                    statement.get(index).start(), statement.get(index + ngramLength - 1).end());
              }
            }
          }
          sharedText.put(path, characters);
        });
    return sharedText;
  }

  private Stream<List<Token>> streamStatements(SourceTree sources) {
    return sources.files().entrySet().stream()
        .flatMap(file -> findOwnStatements(file.getKey(), file.getValue()).stream());
  }

  /** Removes the provided code, and splits the rest after each semicolon. */
  private List<List<Token>> findOwnStatements(String path, String text) {
    if (text.equals(skeleton.files().get(path))) {
      return List.of();
    }
    List<Token> tokens = tokenize(path, text);
    long[] hashes = hashNgrams(tokens);
    var provided = new BitSet();
    for (int index = 0; index < hashes.length; index++) {
      if (providedHashes.contains(hashes[index])) {
        provided.set(index, index + NGRAM_LENGTH);
      }
    }
    List<List<Token>> statements = new ArrayList<>();
    int start = provided.nextClearBit(0);
    while (start < tokens.size()) {
      int end = start + 1;
      while (end < tokens.size() && !provided.get(end) && !tokens.get(end - 1).text().equals(";")) {
        end++;
      }
      if (end - start >= MIN_STATEMENT_LENGTH) {
        statements.add(tokens.subList(start, end));
      }
      start = provided.nextClearBit(end);
    }
    return statements;
  }

  private static List<Token> tokenize(String path, String text) {
    return Language.findByPath(path).map(language -> language.tokenize(text)).orElse(List.of());
  }

  /** Fewer tokens than {@code NGRAM_LENGTH} are one n-gram. */
  private static long[] hashNgrams(List<Token> tokens) {
    int[] tokenHashes = tokens.stream().mapToInt(token -> token.text().hashCode()).toArray();
    int ngramLength = Math.min(NGRAM_LENGTH, tokenHashes.length);
    long[] hashes = new long[tokenHashes.length - ngramLength + 1];
    for (int start = 0; start < hashes.length; start++) {
      for (int index = start; index < start + ngramLength; index++) {
        hashes[start] = (hashes[start] + tokenHashes[index]) * HASH_MULTIPLIER;
      }
    }
    return hashes;
  }
}
