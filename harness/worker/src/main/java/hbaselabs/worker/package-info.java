/** The JVM that holds a cluster, the compiler and JUnit, and runs one attempt after another. */
@NullMarked
package hbaselabs.worker;

import org.jspecify.annotations.NullMarked;
