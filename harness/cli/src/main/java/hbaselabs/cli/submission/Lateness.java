package hbaselabs.cli.submission;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether the course system marks a submission as late. */
public enum Lateness {
  /** Also for work that came through no course system. */
  @JsonProperty("notLate")
  NOT_LATE,
  @JsonProperty("late")
  LATE,
  /** Moodle records it only in the grading worksheet, and that is absent or older than the work. */
  @JsonProperty("unknown")
  UNKNOWN
}
