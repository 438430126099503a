/** Starts the mini-cluster or connects to an external cluster, routes its log and cleans up. */
@NullMarked
package hbaselabs.testkit.internal.cluster;

import org.jspecify.annotations.NullMarked;
