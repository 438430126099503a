/** The student's stored results and seen hints. */
@NullMarked
package hbaselabs.cli.progress;

import org.jspecify.annotations.NullMarked;
