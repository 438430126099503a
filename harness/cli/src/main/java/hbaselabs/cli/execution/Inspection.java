package hbaselabs.cli.execution;

import hbaselabs.worker.protocol.Event;
import java.util.Optional;

/**
 * A task's verdict, with the further event that its request asked for.
 *
 * @param event empty if the code did not compile or ended the worker, or there is nothing to report
 */
public record Inspection<T extends Event>(Verdict verdict, Optional<T> event) {}
