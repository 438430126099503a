/** Runs Hadoop on Windows without {@code winutils.exe} and {@code hadoop.dll}. */
@NullMarked
package hbaselabs.testkit.internal.windows;

import org.jspecify.annotations.NullMarked;
