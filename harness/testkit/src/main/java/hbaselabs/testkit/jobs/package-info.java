/**
 * Runs MapReduce jobs in tests, and checks their tasks, shuffle and output. Start at {@link Jobs}.
 */
@NullMarked
package hbaselabs.testkit.jobs;

import org.jspecify.annotations.NullMarked;
