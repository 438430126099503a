/** The course model: labs, tasks, lessons and their metadata, read from the course directory. */
@NullMarked
package hbaselabs.cli.course;

import org.jspecify.annotations.NullMarked;
