/** Watch mode: reruns the affected tasks after each save. */
@NullMarked
package hbaselabs.cli.watch;

import org.jspecify.annotations.NullMarked;
