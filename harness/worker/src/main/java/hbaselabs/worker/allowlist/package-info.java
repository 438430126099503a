/** Checks a submission's class files and scripts against allowlists, without running them. */
@NullMarked
package hbaselabs.worker.allowlist;

import org.jspecify.annotations.NullMarked;
