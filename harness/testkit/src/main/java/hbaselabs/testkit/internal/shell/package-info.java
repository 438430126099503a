/** Embeds HBase's shell with JRuby. */
@NullMarked
package hbaselabs.testkit.internal.shell;

import org.jspecify.annotations.NullMarked;
