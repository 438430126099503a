/** Renders grading results: the CSV file, feedback, the class report and Gradescope's JSON. */
@NullMarked
package hbaselabs.cli.grading.report;

import org.jspecify.annotations.NullMarked;
