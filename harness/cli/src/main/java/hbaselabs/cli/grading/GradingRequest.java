package hbaselabs.cli.grading;

import hbaselabs.cli.course.Lab;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one {@code grade} run.
 *
 * @param input a directory of uploads, or a course system's bulk download
 * @param canvasColumn the title or number of the Canvas assignment that gets the marks
 * @param policyFile null for the stored policy, if there is one
 * @param charset the encoding of the roster, and of zip entry names that have no UTF-8 flag
 * @param student the only student to grade, or null for all whose result is missing or outdated
 * @param seed null for the stored seed, or a new one
 */
public record GradingRequest(
    Path input,
    List<Lab> labs,
    @Nullable Path rosterFile,
    @Nullable String canvasColumn,
    @Nullable Path policyFile,
    Charset charset,
    @Nullable String student,
    @Nullable Long seed,
    boolean useSandbox) {}
