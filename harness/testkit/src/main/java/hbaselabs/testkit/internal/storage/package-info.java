/** The region servers' side of the meter: blocks, store files, flushes and compactions. */
@NullMarked
package hbaselabs.testkit.internal.storage;

import org.jspecify.annotations.NullMarked;
