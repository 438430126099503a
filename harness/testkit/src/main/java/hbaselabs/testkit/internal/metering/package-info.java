/** Counts and restricts the RPCs of the code under test, and tracks the resources that it opens. */
@NullMarked
package hbaselabs.testkit.internal.metering;

import org.jspecify.annotations.NullMarked;
