/** Text for a terminal: color, line wrapping, and the formatting of results. */
@NullMarked
package hbaselabs.cli.terminal;

import org.jspecify.annotations.NullMarked;
