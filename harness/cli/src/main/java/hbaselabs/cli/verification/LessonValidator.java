package hbaselabs.cli.verification;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Lesson;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.skeleton.Skeletons;
import hbaselabs.testkit.internal.process.PortablePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a lab's lesson and discussion against its tasks. */
final class LessonValidator {
  private static final int MIN_HINTS_PER_TASK = 2;

  private LessonValidator() {}

  static List<String> findProblems(Lab lab, List<Task> tasks) {
    List<String> problems = new ArrayList<>();
    Lesson lesson = lab.readLesson();
    Lesson discussion = lab.readDiscussion();
    for (Task task : tasks) {
      if (task.number() != lab.getTasks().indexOf(task) + 1) {
        problems.add(task.id() + ": a lab's tasks are numbered 1, 2, 3, with no gap.");
      }
      Optional<Lesson.Section> section =
          lesson.findSection(task).filter(candidate -> candidate.heading().equals(task.toString()));
      if (section.isEmpty()) {
        problems.add(describeMissingSection(lesson, task));
      } else if (section.get().getHints().size() < MIN_HINTS_PER_TASK) {
        problems.add(
            "%s: the lesson needs at least %d hints.".formatted(task.id(), MIN_HINTS_PER_TASK));
      } else if (section.get().findLinkedSourceFiles().isEmpty()) {
        problems.add(task.id() + ": the lesson needs a link to the task's file in src/main/.");
      }
      if (discussion.findSection(task).isEmpty()) {
        problems.add(describeMissingSection(discussion, task));
      }
    }
    Set<String> skeletonFiles = Skeletons.load(lab).files().keySet();
    for (Lesson page : List.of(lesson, discussion)) {
      for (Path target : page.findLinkedFiles()) {
        if (!Files.exists(target)
            && !skeletonFiles.contains(
                PortablePaths.relativize(lab.getSourceDirectory(), target))) {
          problems.add(
              "%s links to %s, which does not exist."
                  .formatted(DisplayText.formatPath(page.file()), DisplayText.formatPath(target)));
        }
      }
    }
    return problems;
  }

  private static String describeMissingSection(Lesson page, Task task) {
    return "%s: %s needs the heading '### %s'."
        .formatted(task.id(), DisplayText.formatPath(page.file()), task);
  }
}
