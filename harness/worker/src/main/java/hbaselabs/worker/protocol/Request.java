package hbaselabs.worker.protocol;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;

/** A message from the supervisor, to which the worker responds with {@link Event}s. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
  @JsonSubTypes.Type(Request.RunAttempt.class),
  @JsonSubTypes.Type(Request.ExplainAttempt.class),
  @JsonSubTypes.Type(Request.RetainTables.class),
  @JsonSubTypes.Type(Request.PrepareAttempts.class),
  @JsonSubTypes.Type(Request.CheckCluster.class)
})
public sealed interface Request {
  /**
   * Compiles a lab, and runs some of its tasks.
   *
   * @param files the contents of the lab's {@code src}, by paths such as {@code main/java/A.java}
   * @param sourceDirectory the original of {@code main/}, which messages name but nothing reads
   * @param sourceRoot the directory that source locations are relative to
   * @param toolsDirectory holds the jars of HBase's shell or of Hive
   */
  record RunAttempt(
      String labId,
      Map<String, byte[]> files,
      String sourceDirectory,
      String sourceRoot,
      String toolsDirectory,
      List<String> testClasses,
      PrivateTestSources privateTests,
      long seed,
      Extent extent)
      implements Request {}

  /** Runs an attempt, and sends a {@link Event.TaskExplained} before each task's result. */
  record ExplainAttempt(RunAttempt attempt) implements Request {}

  /**
   * Runs an attempt of one task, keeps its tables until the worker exits, and sends a {@link
   * Event.TablesRetained} before its result.
   *
   * @param configDirectory receives the client configuration of the worker's mini-cluster
   */
  record RetainTables(RunAttempt attempt, String configDirectory) implements Request {}

  /**
   * Compiles and checks attempts of different labs, which later requests run. In grading this
   * precedes all untrusted code, whose threads could change the files of a later lab.
   */
  record PrepareAttempts(List<RunAttempt> attempts) implements Request {}

  /** How much of each task to run. */
  enum Extent {
    ALL_TESTS,
    UNTIL_FIRST_FAILURE,
    /** Compiles, and reports what the allowlist rejects in each task. Runs nothing. */
    CHECK_ALLOWLIST
  }

  /** Starts the cluster, to check that this machine can. */
  record CheckCluster() implements Request {}
}
