/** Finds submissions that are similar to each other, or to the reference solutions. */
@NullMarked
package hbaselabs.cli.similarity;

import org.jspecify.annotations.NullMarked;
