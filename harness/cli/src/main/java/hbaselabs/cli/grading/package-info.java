/** Grades submissions in a sandbox, and stores the results so that a run can be resumed. */
@NullMarked
package hbaselabs.cli.grading;

import org.jspecify.annotations.NullMarked;
