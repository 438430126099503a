/** Builds handouts, and updates an unzipped handout from a newer one. */
@NullMarked
package hbaselabs.cli.handout;

import org.jspecify.annotations.NullMarked;
