package hbaselabs.worker.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of starting a standalone cluster.
 *
 * @param error why it could not start, or null
 * @param webUi the address of the master's web UI, or empty if that is disabled
 */
public record ClusterStatus(@Nullable String error, String webUi, List<String> tables) {}
