/** The messages between the supervisor and the worker, each a line of JSON. */
@NullMarked
package hbaselabs.worker.protocol;

import org.jspecify.annotations.NullMarked;
