/**
 * The testkit's API: a sandbox on a real mini-cluster, table fixtures, and assertions on rows and
 * cost.
 */
@NullMarked
package hbaselabs.testkit;

import org.jspecify.annotations.NullMarked;
