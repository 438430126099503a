/** Files, archives, JSON and error reporting. Depends on no other package of the CLI. */
@NullMarked
package hbaselabs.cli.io;

import org.jspecify.annotations.NullMarked;
