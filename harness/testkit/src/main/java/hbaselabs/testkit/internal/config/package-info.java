/** System properties and shared constants. Needs no Hadoop. */
@NullMarked
package hbaselabs.testkit.internal.config;

import org.jspecify.annotations.NullMarked;
