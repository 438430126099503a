/** Classifies a test's failure, and finds its cause and its source location. */
@NullMarked
package hbaselabs.testkit.internal.diagnostics;

import org.jspecify.annotations.NullMarked;
