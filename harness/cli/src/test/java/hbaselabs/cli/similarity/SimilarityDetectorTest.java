package hbaselabs.cli.similarity;

import static hbaselabs.cli.similarity.Disguises.disguise;
import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.SourceTree;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.cli.skeleton.Solution;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimilarityDetectorTest {
  private static final SourceTree NO_SOURCES = new SourceTree(new TreeMap<>());
  private static SortedMap<String, SourceTree> answers;
  private static Lab paging;

  private final Map<Lab, Map<String, SourceTree>> sourcesByLab = new HashMap<>();
  private final SortedSet<String> students = new TreeSet<>();

  @BeforeAll
  static void readAnswers() throws IOException {
    answers = PagingAnswers.readAnswers();
    paging = PagingAnswers.selectLabs("05").getFirst();
  }

  private void submit(String student, Lab lab, SourceTree sources) {
    students.add(student);
    sourcesByLab.computeIfAbsent(lab, _ -> new HashMap<>()).put(student, sources);
  }

  private void submitAnswers(int studentCount) {
    answers.keySet().stream()
        .limit(studentCount)
        .forEach(student -> submit(student, paging, answers.get(student)));
  }

  private List<SimilarPair> findPairs() {
    return SimilarityDetector.findSimilarPairs(
        List.copyOf(sourcesByLab.keySet()),
        List.copyOf(students),
        (student, lab) -> sourcesByLab.get(lab).getOrDefault(student, NO_SOURCES));
  }

  private static String formatPair(SimilarPair pair) {
    return pair.student() + " ~ " + pair.getCounterpart(pair.student());
  }

  private static SourceTree readSolutionWithoutMarkers(Lab lab) {
    return Solution.read(lab)
        .deriveSources(lab.getTasks().stream().map(Task::id).collect(Collectors.toSet()));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 12})
  void independentAnswersAreNotSimilar(int studentCount) {
    submitAnswers(studentCount);

    assertThat(findPairs()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 12})
  void findsDisguisedCopyInClassOfAnySize(int studentCount) {
    submitAnswers(studentCount);
    submit("copy", paging, disguise(answers.get("h01"), "Item"));

    assertThat(findPairs()).map(SimilarityDetectorTest::formatPair).containsExactly("copy ~ h01");
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 10})
  void findsEveryMemberOfRing(int ringSize) {
    submitAnswers(5);
    SortedSet<String> ring = new TreeSet<>(List.of("h08"));
    while (ring.size() < ringSize) {
      String student = "copy" + ring.size();
      ring.add(student);
      submit(student, paging, disguise(answers.get("h08"), student + "_"));
    }

    List<SimilarPair> pairs = findPairs();

    assertThat(pairs.stream().flatMap(pair -> pair.listStudents().stream()).distinct())
        .containsExactlyInAnyOrderElementsOf(ring);
    assertThat(pairs).hasSizeLessThanOrEqualTo(3 * ringSize);
  }

  @Test
  void solutionIsFoundWhenMostOfClassCopiesIt() {
    submitAnswers(12);
    SourceTree copy = disguise(Solution.read(paging).sources(), "value");
    for (int number = 10; number < 30; number++) {
      submit("copy" + number, paging, copy);
    }

    assertThat(findPairs())
        .hasSize(20)
        .allMatch(pair -> pair.student().startsWith("copy") && pair.otherStudent() == null)
        .noneMatch(SimilarPair::hasMarkers);
  }

  @Test
  void codeThatMostOfClassSharesIsLeftOut() {
    submitAnswers(5);
    for (int number = 0; number < 25; number++) {
      submit("attended-lecture" + number, paging, answers.get("h30"));
    }

    assertThat(findPairs()).isEmpty();
  }

  @Test
  void namesOnlyTheCopiedLab() throws IOException {
    Lab filters = PagingAnswers.selectLabs("04").getFirst();
    submitAnswers(3);
    submit("h01", filters, disguise(Solution.read(filters).sources(), "x"));

    assertThat(findPairs())
        .singleElement()
        .satisfies(pair -> {
          assertThat(formatPair(pair)).isEqualTo("h01 ~ the reference solutions");
          assertThat(pair.labs()).containsExactly(filters);
        });
  }

  @Test
  void copyThatDoesNotCompileIsFound() {
    submitAnswers(2);
    submit(
        "copy",
        paging,
        answers
            .get("h01")
            .mapFiles((_, text) -> text.replace("}", "") + "\"unclosed\n/* unclosed"));

    assertThat(findPairs()).map(SimilarityDetectorTest::formatPair).containsExactly("copy ~ h01");
  }

  @Test
  void skeletonAndExamplesAreNotEvidence() throws IOException {
    for (Lab lab : PagingAnswers.selectLabs("06-08,17,18")) {
      SortedMap<String, String> files = new TreeMap<>(Skeletons.load(lab).files());
      files.putAll(SourceTree.read(lab.getExamplesDirectory()).files());
      SourceTree provided = new SourceTree(files).mapFiles((_, text) -> text + "\n");
      submit("first", lab, provided);
      submit("second", lab, provided);
    }

    assertThat(findPairs()).isEmpty();
  }

  @Test
  void markersAreEvidenceInEveryLab() throws IOException {
    List<Lab> labs = PagingAnswers.selectLabs("00-19");
    labs.forEach(lab -> submit("copy", lab, Solution.read(lab).sources()));

    assertThat(findPairs())
        .singleElement()
        .satisfies(pair -> {
          assertThat(pair.labs()).containsExactlyInAnyOrderElementsOf(labs);
          assertThat(pair.formatEvidence())
              .startsWith("100% in ")
              .endsWith("BEGIN and END markers");
        });
  }

  @Test
  void shortLabsAreEvidenceOnlyInSimilarSubmission() throws IOException {
    List<Lab> shortLabs = PagingAnswers.selectLabs("00,17");
    shortLabs.forEach(lab -> submit("copy", lab, readSolutionWithoutMarkers(lab)));
    assertThat(findPairs()).isEmpty();

    Lab crud = PagingAnswers.selectLabs("02").getFirst();
    submit("copy", crud, readSolutionWithoutMarkers(crud));
    assertThat(findPairs().getFirst().labs()).containsAll(shortLabs).contains(crud);
  }

  @Test
  void findsHiveSolutionWithOtherCaseAndAliases() throws IOException {
    Lab hive = PagingAnswers.selectLabs("18").getFirst();
    submit(
        "copy",
        hive,
        disguise(Solution.read(hive).sources(), "")
            .mapFiles((_, text) ->
                text.replace("SELECT", "select")
                    .replace("CREATE", "create")
                    .replaceAll("\\be\\b", "worker")));

    assertThat(findPairs()).singleElement().extracting(SimilarPair::percent).isEqualTo(100);
  }

  @Test
  void largeClassNeedsCloserMatchInOneLab() {
    assertThat(new Overlap(88, 100).isLabMatchAmong(100)).isTrue();
    assertThat(new Overlap(88, 100).isLabMatchAmong(1_200)).isFalse();
    assertThat(new Overlap(92, 100).isLabMatchAmong(1_200)).isTrue();
  }

  @Test
  void tokenizesVeryLongLiteralsAndComments() {
    for (Language language : Language.values()) {
      assertThat(language.tokenize("'" + "\\'".repeat(25_000) + "'")).hasSize(1);
      assertThat(language.tokenize("\"" + "a\\\"".repeat(16_000))).hasSize(1);
    }
    assertThat(Language.JAVA.tokenize("/*" + "*\n".repeat(25_000))).isEmpty();
  }
}
