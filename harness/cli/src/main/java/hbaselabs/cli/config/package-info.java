/** The options that apply to every command. */
@NullMarked
package hbaselabs.cli.config;

import org.jspecify.annotations.NullMarked;
