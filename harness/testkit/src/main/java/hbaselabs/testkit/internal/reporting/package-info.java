/** Aggregates JUnit's events into one result for each task, and prints Maven's report. */
@NullMarked
package hbaselabs.testkit.internal.reporting;

import org.jspecify.annotations.NullMarked;
