/** The entry point of the {@code lab} command. */
@NullMarked
package hbaselabs.cli;

import org.jspecify.annotations.NullMarked;
