/**
 * Runs a student's scripts in HBase's shell and in Hive. Neither is on the class path: a lab's POM
 * copies their jars to its {@code target/tools}, from where they are loaded.
 */
@NullMarked
package hbaselabs.testkit.tools;

import org.jspecify.annotations.NullMarked;
