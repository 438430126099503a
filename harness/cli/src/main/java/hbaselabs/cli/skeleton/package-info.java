/**
 * Derives skeletons from solutions, and writes them: {@code sync}, {@code reset} and {@code new}.
 */
@NullMarked
package hbaselabs.cli.skeleton;

import org.jspecify.annotations.NullMarked;
