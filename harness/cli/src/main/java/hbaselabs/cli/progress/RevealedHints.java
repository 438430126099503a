package hbaselabs.cli.progress;

import hbaselabs.cli.course.Lesson;
import hbaselabs.cli.course.Task;
import java.io.IOException;
import java.util.List;

/** The hints of a task that the student has seen, out of {@code totalCount}. */
public record RevealedHints(Task task, List<String> hints, int totalCount) {
  /** Records one more hint as seen, and returns all that have been seen. */
  public static RevealedHints revealNext(ProgressFile file, Task task) throws IOException {
    List<String> allHints =
        task.lab().readLesson().findSection(task).map(Lesson.Section::getHints).orElse(List.of());
    if (allHints.isEmpty()) {
      return new RevealedHints(task, allHints, 0);
    }
    file.update(contents -> contents.seenHintCounts().merge(task.id(), 1, Integer::sum));
    int seenCount =
        Math.clamp(file.read().seenHintCounts().getOrDefault(task.id(), 1), 1, allHints.size());
    return new RevealedHints(task, allHints.subList(0, seenCount), allHints.size());
  }
}
