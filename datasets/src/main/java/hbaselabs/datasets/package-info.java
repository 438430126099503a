/**
 * The tables that the labs use. Each record is one row, and its Javadoc gives the row key, the
 * columns and how each value is encoded. "Text" always means UTF-8.
 *
 * <p>Every list returned here is unmodifiable. The {@code byte[]} constants are shared: never write
 * to them.
 */
@NullMarked
package hbaselabs.datasets;

import org.jspecify.annotations.NullMarked;
