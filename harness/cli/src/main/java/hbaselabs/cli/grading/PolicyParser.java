package hbaselabs.cli.grading;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.io.CommandException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/**
 * Reads a policy file. It takes each scalar as typed, so that an unquoted 05.10 is not task 5.1,
 * and an id keeps its leading zeros.
 */
final class PolicyParser {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,4}(\\.\\d{1,4})?|\\.\\d{1,4}");
  private static final BigDecimal MAX_PERCENT = BigDecimal.valueOf(100);

  private final Path file;
  private final List<Lab> labs;

  private PolicyParser(Path file, List<Lab> labs) {
    this.file = file;
    this.labs = labs;
  }

  /** Throws a {@link CommandException} with the line of the first error. */
  static Policy read(Path file, List<Lab> labs) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new CommandException("The policy " + file + " is not a file.");
    }
    try {
      return new PolicyParser(file, labs).parsePolicy(Files.readString(file));
    } catch (CharacterCodingException _) {
      throw new CommandException("The policy " + file + " is not UTF-8 text. Save it as UTF-8.");
    } catch (MarkedYamlEngineException e) {
      throw CommandException.forLine(
          file, getLine(e.getProblemMark()), "This is not valid YAML: " + e.getProblem());
    } catch (YamlEngineException e) {
      throw new CommandException(
          "The policy %s is not valid YAML: %s".formatted(file, e.getMessage()));
    }
  }

  private Policy parsePolicy(String text) {
    Node root = new Compose(LoadSettings.builder().build()).composeString(text).orElse(null);
    Map<String, Node> sections = readFields(root, List.of("points", "late", "overrides"));
    var rules =
        new Policy(
            file,
            text,
            parseTaskPoints(sections.get("points")),
            parseLatePercent(sections.get("late")),
            List.of());
    if (sections.containsKey("points") && sumMaxPoints(rules).signum() == 0) {
      throw createError(sections.get("points"), "Every task is dropped, so no points are left.");
    }
    return new Policy(
        file,
        text,
        rules.taskPoints(),
        rules.latePercent(),
        readItems(sections.get("overrides")).stream()
            .map(node -> parseOverride(node, rules))
            .toList());
  }

  private BigDecimal sumMaxPoints(Policy rules) {
    return Lab.collectTasks(labs).stream()
        .map(rules::getMaxPoints)
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private Map<String, BigDecimal> parseTaskPoints(@Nullable Node section) {
    Map<String, BigDecimal> points = new HashMap<>();
    for (NodeTuple entry :
        readEntries(section, "tasks and their points, such as {\"05.4\": 4.5}")) {
      Task task = parseTask(entry.getKeyNode());
      if (points.put(task.id(), parseNumber(entry.getValueNode(), "")) != null) {
        throw createError(entry.getKeyNode(), "Task " + task.id() + " is listed twice.");
      }
    }
    return points;
  }

  private BigDecimal parseLatePercent(@Nullable Node section) {
    if (section == null || isNull(section)) {
      return BigDecimal.ZERO;
    }
    Node node = requireField(readFields(section, List.of("percent")), "percent", section);
    BigDecimal percent = parseNumber(node, "%");
    if (percent.compareTo(MAX_PERCENT) > 0) {
      throw createError(
          node, "'percent' is %s, but at most 100 can be deducted.".formatted(percent));
    }
    return percent;
  }

  private Policy.StudentOverride parseOverride(Node node, Policy rules) {
    Map<String, Node> fields =
        readFields(node, List.of("student", "task", "points", "late", "reason"));
    Node student = requireField(fields, "student", node);
    return new Policy.StudentOverride(
        getLine(student.getStartMark()),
        readText(student),
        parseChange(node, fields, rules),
        readText(requireField(fields, "reason", node)));
  }

  private Policy.Change parseChange(Node node, Map<String, Node> fields, Policy rules) {
    Node late = fields.get("late");
    if (late != null) {
      if (fields.containsKey("task") || fields.containsKey("points")) {
        throw createError(
            late, "Put 'late' in an override of its own, without 'task' or 'points'.");
      }
      return new Policy.Late(parseBoolean(late));
    }
    Node pointsNode = requireField(fields, "points", node);
    BigDecimal points = parseNumber(pointsNode, "");
    Optional<Task> task = Optional.ofNullable(fields.get("task")).map(this::parseTask);
    Policy.Change change =
        task.isPresent() ? new Policy.TaskPoints(task.get(), points) : new Policy.Total(points);
    BigDecimal maxPoints = task.map(rules::getMaxPoints).orElseGet(() -> sumMaxPoints(rules));
    if (points.compareTo(maxPoints) > 0) {
      throw createError(
          pointsNode,
          "'points' is %s, but the maximum of %s is %s."
              .formatted(points, change.describeTarget(), Marks.formatPoints(maxPoints)));
    }
    return change;
  }

  private Task parseTask(Node node) {
    String name = readText(node);
    return Lab.collectTasks(labs).stream()
        .filter(task -> task.id().equals(name) || task.id().equals("0" + name))
        .findFirst()
        .orElseThrow(() ->
            createError(
                node,
                "There is no task '%s' in the graded labs. They have %s.%s"
                    .formatted(name, describeTaskRanges(), explainSplitValue(name))));
  }

  private String describeTaskRanges() {
    return labs.stream()
        .map(Lab::getTasks)
        .filter(tasks -> !tasks.isEmpty())
        .map(tasks -> tasks.getFirst().id() + " to " + tasks.getLast().id())
        .collect(Collectors.joining(", "));
  }

  /** Between braces, YAML reads what follows any comma as another key. */
  private static String explainSplitValue(String key) {
    return key.matches("\\d+") ? " If it follows a decimal comma, write a point: 4.5." : "";
  }

  private BigDecimal parseNumber(Node node, String optionalUnit) {
    String text = readText(node);
    String digits = Strings.CS.removeEnd(text, optionalUnit).strip();
    if (!NUMBER.matcher(digits).matches()) {
      throw createError(
          node,
          "Expected a number from 0 to 9999, such as 2 or 4.5, with at most 4 decimals. Actual: '%s'."
              .formatted(text));
    }
    return new BigDecimal(digits);
  }

  private boolean parseBoolean(Node node) {
    return switch (readText(node).toLowerCase(Locale.ROOT)) {
      case "true", "yes" -> true;
      case "false", "no" -> false;
      default ->
          throw createError(node, "Expected true or false. Actual: '" + readText(node) + "'.");
    };
  }

  private Map<String, Node> readFields(@Nullable Node node, List<String> keys) {
    String keyList = String.join(", ", keys);
    Map<String, Node> fields = new HashMap<>();
    for (NodeTuple entry : readEntries(node, "'key: value' pairs with the keys: " + keyList)) {
      String key = readText(entry.getKeyNode());
      if (!keys.contains(key)) {
        String advice =
            fields.containsKey("reason") && isNull(entry.getValueNode())
                ? " Put a reason that has a comma in quotes."
                : explainSplitValue(key);
        throw createError(
            entry.getKeyNode(),
            "Unknown key '%s'. The keys here are: %s.%s".formatted(key, keyList, advice));
      }
      if (fields.put(key, entry.getValueNode()) != null) {
        throw createError(entry.getKeyNode(), "The key '" + key + "' appears twice.");
      }
    }
    return fields;
  }

  private Node requireField(Map<String, Node> fields, String key, Node parent) {
    Node node = fields.get(key);
    if (node == null || isNull(node)) {
      throw createError(parent, "'" + key + "' is missing.");
    }
    return node;
  }

  private List<NodeTuple> readEntries(@Nullable Node node, String expected) {
    if (node instanceof MappingNode mapping) {
      return mapping.getValue();
    }
    if (node != null && !isNull(node)) {
      throw createError(node, "Expected " + expected + ".");
    }
    return List.of();
  }

  private List<Node> readItems(@Nullable Node node) {
    if (node instanceof SequenceNode sequence) {
      return sequence.getValue();
    }
    if (node != null && !isNull(node)) {
      throw createError(node, "Expected a list. Begin each override with '- '.");
    }
    return List.of();
  }

  private String readText(Node node) {
    if (node instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
      return StringUtils.normalizeSpace(scalar.getValue());
    }
    throw createError(node, "Expected one value, such as a number or a name.");
  }

  private static boolean isNull(Node node) {
    return node.getTag().equals(Tag.NULL);
  }

  private static int getLine(Optional<Mark> mark) {
    return mark.map(Mark::getLine).orElse(0) + 1;
  }

  private CommandException createError(Node node, String message) {
    return CommandException.forLine(file, getLine(node.getStartMark()), message);
  }
}
