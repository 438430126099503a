/** The processes and directories behind the {@code cluster} and {@code shell} commands. */
@NullMarked
package hbaselabs.cli.cluster;

import org.jspecify.annotations.NullMarked;
