/** Runs and observes MapReduce jobs, on the local runner or on YARN. */
@NullMarked
package hbaselabs.testkit.internal.mapreduce;

import org.jspecify.annotations.NullMarked;
