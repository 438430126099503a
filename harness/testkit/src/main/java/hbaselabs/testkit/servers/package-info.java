/**
 * For tests that deploy code to the servers, intercept client calls, or add, block or kill a
 * server.
 */
@NullMarked
package hbaselabs.testkit.servers;

import org.jspecify.annotations.NullMarked;
