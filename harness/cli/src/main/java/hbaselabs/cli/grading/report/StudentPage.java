package hbaselabs.cli.grading.report;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.grading.ClassComparison;
import hbaselabs.cli.grading.Gradebook;
import hbaselabs.cli.grading.Marks;
import hbaselabs.testkit.internal.diagnostics.Failure;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The model of the instructor's page about one student. */
public record StudentPage(Gradebook gradebook, ClassComparison comparison, Marks marks) {
  private static final Pattern SOURCE_LOCATION = Pattern.compile("(.+):(\\d{1,7})");

  public String student() {
    return marks.result().student();
  }

  public List<TaskOutcome> listOutcomes(Lab lab) {
    return lab.getTasks().stream().map(task -> new TaskOutcome(gradebook, marks, task)).toList();
  }

  /** Returns the edited files of {@code lab}, with the line of each failure marked. */
  public List<Listing> readListings(Lab lab) {
    List<Failure> failures =
        listOutcomes(lab).stream().flatMap(outcome -> outcome.findFailure().stream()).toList();
    return comparison.sources().readSources(student(), lab).files().entrySet().stream()
        .map(file ->
            new Listing(
                file.getKey(),
                file.getValue(),
                new BitSet(),
                failures.stream()
                    .flatMap(failure -> findLine(failure, file.getKey()).stream().boxed())
                    .collect(Collectors.toSet())))
        .toList();
  }

  /** Returns the lines around the failure, or none if it is not in one of {@code listings}. */
  public static List<Listing.Line> findExcerpt(Failure failure, List<Listing> listings) {
    return listings.stream()
        .flatMap(
            listing -> findLine(failure, listing.path()).stream().mapToObj(listing::getExcerpt))
        .findFirst()
        .orElse(List.of());
  }

  private static OptionalInt findLine(Failure failure, String path) {
    Matcher location = SOURCE_LOCATION.matcher(String.valueOf(failure.sourceLocation()));
    return location.matches() && location.group(1).endsWith("src/main/" + path)
        ? OptionalInt.of(Integer.parseInt(location.group(2)))
        : OptionalInt.empty();
  }
}
