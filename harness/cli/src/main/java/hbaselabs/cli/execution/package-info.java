/**
 * The supervisor: starts worker JVMs, sends them attempts, and turns their events into verdicts.
 */
@NullMarked
package hbaselabs.cli.execution;

import org.jspecify.annotations.NullMarked;
