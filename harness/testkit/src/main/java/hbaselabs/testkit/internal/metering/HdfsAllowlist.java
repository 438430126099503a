package hbaselabs.testkit.internal.metering;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.protocol.HdfsConstants;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Allows the NameNode RPCs that only read, and those that modify only the test's own paths: its
 * directory, and new entries in {@code /tmp} and the home directory, which programs use for
 * intermediate files.
 */
public final class HdfsAllowlist {
  /** Besides reads: calls on a file that is already open for writing. */
  private static final Pattern UNRESTRICTED_METHODS =
      Pattern.compile(
          "(get|list|is).*|checkAccess|msync|renewLease|(add|abandon)Block|complete|fsync|update(BlockFor)?Pipeline|reportBadBlocks|toString|hashCode|equals");

  /** These modify only the path in their first argument. */
  private static final Pattern PATH_METHODS =
      Pattern.compile(
          "create|append|truncate|delete|mkdirs|recoverLease|set(Replication|Permission|Owner|Times|XAttr|Acl|StoragePolicy|ErasureCodingPolicy)");

  private final Path directory;
  private final List<Path> writableDirectories;
  private final List<Path> scratchParents;
  private final Set<Path> scratchPaths = ConcurrentHashMap.newKeySet();

  HdfsAllowlist(Configuration configuration, Path directory) throws IOException {
    String user = UserGroupInformation.getCurrentUser().getShortUserName();
    this.directory = directory;
    writableDirectories =
        List.of(
            directory,
            new Path(
                configuration.get("yarn.app.mapreduce.am.staging-dir", "/tmp/hadoop-yarn/staging"),
                user));
    scratchParents = List.of(new Path("/tmp"), new Path("/user", user));
  }

  /** Tells whether a path exists. */
  public interface ExistenceCheck {
    boolean exists(Path path) throws IOException;
  }

  /** Returns the paths outside the test's directory that the code under test may have created. */
  public Set<Path> getScratchPaths() {
    return Set.copyOf(scratchPaths);
  }

  /** Records a scratch path that another JVM created for this test. */
  public void addScratchPath(String path) {
    scratchPaths.add(new Path(path));
  }

  void checkCall(String method, Object[] arguments, ExistenceCheck files) throws IOException {
    if (UNRESTRICTED_METHODS.matcher(method).matches() || isSafeModeQuery(arguments)) {
      return;
    }
    List<Object> paths =
        switch (method) {
          case "rename", "rename2" -> List.of(arguments[0], arguments[1]);
          case "concat" ->
              Stream.concat(Stream.of(arguments[0]), Stream.of((Object[]) arguments[1])).toList();
          default -> {
            if (!PATH_METHODS.matcher(method).matches()) {
              throw reject("HDFS call " + method);
            }
            yield List.of(arguments[0]);
          }
        };
    for (Object argument : paths) {
      var path = new Path(null, null, (String) argument);
      // Creating a directory that exists changes nothing.
      if (!isOwned(path) && !(method.equals("mkdirs") && files.exists(path))) {
        checkWrite(method, path, files);
      }
    }
  }

  /**
   * Throws unless the code under test may modify {@code path}, which is absolute and has no scheme.
   */
  public void checkWrite(String operation, Path path, ExistenceCheck files) throws IOException {
    if (isOwned(path)) {
      return;
    }
    Path entry =
        streamAncestors(path)
            .filter(ancestor -> !ancestor.isRoot() && scratchParents.contains(ancestor.getParent()))
            .findFirst()
            .orElse(null);
    // Another task of the same job may have created the entry meanwhile.
    if (entry == null || (files.exists(entry) && !scratchPaths.contains(entry))) {
      throw reject("HDFS call %s on '%s'".formatted(operation, path));
    }
    scratchPaths.add(entry);
  }

  private boolean isOwned(Path path) {
    return streamAncestors(path)
        .anyMatch(
            ancestor -> writableDirectories.contains(ancestor) || scratchPaths.contains(ancestor));
  }

  private static boolean isSafeModeQuery(Object[] arguments) {
    return arguments.length > 0 && arguments[0] == HdfsConstants.SafeModeAction.SAFEMODE_GET;
  }

  private static Stream<Path> streamAncestors(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent);
  }

  private IOException reject(String operation) {
    return new IOException(
        TestContext.reportFailure(
            "%s rejected: only directory '%s' and new paths in /tmp are writable."
                .formatted(operation, directory),
            "Use the Path that your code was given."));
  }
}
