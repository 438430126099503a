/**
 * The main classes behind the {@code cluster}, {@code shell}, {@code run} and {@code hive}
 * commands, and the one that runs the examples for {@code verify}.
 */
@NullMarked
package hbaselabs.worker.standalone;

import org.jspecify.annotations.NullMarked;
