/** Child JVMs, temporary directories, daemon threads and deadlines. Needs no Hadoop. */
@NullMarked
package hbaselabs.testkit.internal.process;

import org.jspecify.annotations.NullMarked;
