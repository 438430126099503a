/** Builds the class data sharing (CDS) archive, which shortens the cluster's start-up. */
@NullMarked
package hbaselabs.testkit.internal.cds;

import org.jspecify.annotations.NullMarked;
