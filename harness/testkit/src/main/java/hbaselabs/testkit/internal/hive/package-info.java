/** Runs Hive in a child JVM. */
@NullMarked
package hbaselabs.testkit.internal.hive;

import org.jspecify.annotations.NullMarked;
