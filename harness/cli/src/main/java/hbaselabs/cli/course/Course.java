package hbaselabs.cli.course;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The labs in a course directory, and their lookup by the names that users type. */
public final class Course {
  public static final Pattern LAB_ID = Pattern.compile("\\d\\d(-[a-z][a-z0-9]*)+");
  private static final Pattern TASK_ID = Pattern.compile("(\\d{1,2})\\.(\\d{1,3})");
  private static final double MIN_SUGGESTION_SIMILARITY = 0.4;

  /** Release 1.0 offered these numbers to authors, so an author's lab replaces these. */
  private static final Set<String> REPLACEABLE_LAB_IDS =
      Set.of("20-architecture", "21-storage", "22-shared-cluster", "23-social-feed");

  private final Path root;
  private final LabMetadataCache metadataCache;
  private final List<Lab> labs;

  private Course(CliOptions options) throws IOException {
    root = options.courseDirectory();
    metadataCache =
        new LabMetadataCache(root.resolve(options.buildDirectory()).resolve("lab-metadata"));
    try (Stream<Path> entries = Files.list(root.resolve("labs"))) {
      labs =
          entries
              .filter(entry -> Files.isDirectory(entry.resolve("src/test")))
              .map(entry -> entry.getFileName().toString())
              .filter(LAB_ID.asMatchPredicate())
              .sorted()
              .map(id -> new Lab(root, id, metadataCache))
              .collect(Collectors.toMap(Lab::number, lab -> lab, Course::chooseLab, TreeMap::new))
              .values()
              .stream()
              .toList();
    }
  }

  /** Results are stored by task id, so a number must name one lab. */
  private static Lab chooseLab(Lab first, Lab second) {
    if (REPLACEABLE_LAB_IDS.contains(first.id()) || REPLACEABLE_LAB_IDS.contains(second.id())) {
      return REPLACEABLE_LAB_IDS.contains(first.id()) ? second : first;
    }
    throw new CommandException(
        "labs/%s and labs/%s have the same number. Rename one of them, or move it out of labs."
            .formatted(first.id(), second.id()));
  }

  public static Course load(CliOptions options) throws IOException {
    return new Course(options);
  }

  public Path root() {
    return root;
  }

  public List<Lab> labs() {
    return labs;
  }

  public List<Task> getTasks() {
    return Lab.collectTasks(labs);
  }

  /**
   * Returns the lab whose POM downloads HBase's shell. Every handout has that POM, if not the lab.
   */
  public Lab getShellLab() {
    return new Lab(root, "17-shell", metadataCache);
  }

  /** Returns the lab whose POM downloads Hive. Every handout has that POM. */
  public Lab getHiveLab() {
    return new Lab(root, "18-hive", metadataCache);
  }

  /** Returns the path of the manifest, which exists only in a handout. */
  public Path getHandoutManifestFile() {
    return root.resolve("edition.json");
  }

  public boolean isHandout() {
    return Files.exists(getHandoutManifestFile());
  }

  /** Accepts 05, 5, paging, 05-paging or a path to the lab's directory. */
  public Lab getLab(String name) {
    String fileName = Path.of(name).toAbsolutePath().normalize().toFile().getName();
    String key = fileName.matches("\\d") ? "0" + fileName : fileName.toLowerCase(Locale.ROOT);
    return labs.stream()
        .filter(lab -> List.of(lab.id(), lab.number(), lab.topic()).contains(key))
        .findFirst()
        .orElseThrow(() ->
            new CommandException("There is no lab '%s'. %s".formatted(name, suggestLab(key))));
  }

  /** Accepts labs and ranges of numbers, such as {@code 01-05,paging}. Null selects every lab. */
  public List<Lab> selectLabs(@Nullable String ranges) {
    if (ranges == null) {
      return labs;
    }
    Set<Lab> selected = new HashSet<>();
    for (String range : ranges.strip().split("\\s*,\\s*", -1)) {
      String[] bounds =
          range.matches("\\d+-\\d+") ? range.split("-", 2) : new String[] {range, range};
      int firstIndex = labs.indexOf(getLab(bounds[0]));
      int lastIndex = labs.indexOf(getLab(bounds[1]));
      if (firstIndex > lastIndex) {
        throw new CommandException(
            "The range '" + range + "' is reversed. Put the lower number first.");
      }
      selected.addAll(labs.subList(firstIndex, lastIndex + 1));
    }
    return labs.stream().filter(selected::contains).toList();
  }

  /** Returns the lab whose directory is {@code directory}, or contains it. */
  public Optional<Lab> findLabContaining(Path directory) throws IOException {
    Path realDirectory = directory.toRealPath();
    for (Lab lab : labs) {
      if (realDirectory.startsWith(lab.getDirectory().toRealPath())) {
        return Optional.of(lab);
      }
    }
    return Optional.empty();
  }

  /** Whether {@code name} has the form of a task's id, and not of a lab's name. */
  public static boolean isTaskId(String name) {
    return TASK_ID.matcher(name).matches();
  }

  /** Accepts 05.2 or 5.2. */
  public Task getTask(String name) {
    Matcher parts = TASK_ID.matcher(name);
    if (!parts.matches()) {
      throw new CommandException(
          "'%s' is not a task. A task id is its lab's number and its own, such as 05.2."
              .formatted(name));
    }
    Lab lab = getLab(parts.group(1));
    return lab.findTask(Integer.parseInt(parts.group(2)))
        .orElseThrow(() ->
            new CommandException(
                "There is no task %s: %s has %s."
                    .formatted(
                        name, lab.id(), DisplayText.formatCount(lab.getTasks().size(), "task"))));
  }

  /**
   * Returns the tasks of the named labs and the named tasks, in course order. No name selects all.
   */
  public List<Task> selectTasks(List<String> names) {
    Set<Task> selected = new HashSet<>();
    for (String name : names) {
      selected.addAll(isTaskId(name) ? List.of(getTask(name)) : getLab(name).getTasks());
    }
    return names.isEmpty() ? getTasks() : getTasks().stream().filter(selected::contains).toList();
  }

  public SequencedMap<Lab, List<Task>> selectTasksByLab(List<String> names) {
    return selectTasks(names).stream()
        .collect(Collectors.groupingBy(Task::lab, LinkedHashMap::new, Collectors.toList()));
  }

  /** Returns the labs that are named themselves, and not by a task. No name selects all. */
  public List<Lab> selectWholeLabs(List<String> names) {
    List<Lab> selected = names.stream().filter(name -> !isTaskId(name)).map(this::getLab).toList();
    return names.isEmpty() ? labs : labs.stream().filter(selected::contains).toList();
  }

  private String suggestLab(String name) {
    return labs.stream()
        .filter(lab -> computeSimilarity(lab, name) >= MIN_SUGGESTION_SIMILARITY)
        .max(Comparator.comparingDouble(lab -> computeSimilarity(lab, name)))
        .map(lab -> "Did you mean " + lab.id() + "?")
        .orElse("To list the labs: ./lab status");
  }

  /** Returns the fraction of the bigrams of {@code name} that occur in the lab's id. */
  private static double computeSimilarity(Lab lab, String name) {
    return IntStream.range(1, name.length())
        .map(index -> lab.id().contains(name.substring(index - 1, index + 1)) ? 1 : 0)
        .average()
        .orElse(0);
  }
}
