/**
 * The picocli commands. Each parses its arguments, calls another package, and prints the result.
 */
@NullMarked
package hbaselabs.cli.command;

import org.jspecify.annotations.NullMarked;
