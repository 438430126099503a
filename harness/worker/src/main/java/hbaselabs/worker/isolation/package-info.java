/** Protects the JVM that grades from the code that it runs. */
@NullMarked
package hbaselabs.worker.isolation;

import org.jspecify.annotations.NullMarked;
