/** Class loaders, proxies and text formatting that several packages share. */
@NullMarked
package hbaselabs.testkit.internal.support;

import org.jspecify.annotations.NullMarked;
