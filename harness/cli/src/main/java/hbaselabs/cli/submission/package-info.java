/** Writes a student's submission, and extracts a class's submissions from untrusted uploads. */
@NullMarked
package hbaselabs.cli.submission;

import org.jspecify.annotations.NullMarked;
