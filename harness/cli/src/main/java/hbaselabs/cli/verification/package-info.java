/**
 * The proof behind {@code verify}: a lab's tests reject known mistakes and accept known
 * alternatives.
 */
@NullMarked
package hbaselabs.cli.verification;

import org.jspecify.annotations.NullMarked;
